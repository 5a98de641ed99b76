// Curves that join the parts of a figure.
import { svg } from "../../../core/dom.js";

export const CHOSEN = { colour: "focus", width: 3 };

/**
 * From left to right. Where a narrow screen has stacked the two, a wire would only cross words.
 * @param {Element} from @param {Element} to @returns {Overlay}
 */
export const link =
  (from, to, { colour = "edge", width = 1.25 } = {}) =>
  (box) => {
    const [a, b] = [from, to].map(box);
    if (!a.width || !b.width || b.left < a.right) return null;
    const [start, end] = [a, b].map(({ y, height }) => y + height / 2);
    const middle = (a.right + b.left) / 2;
    const d = `M${a.right} ${start}C${middle} ${start} ${middle} ${end} ${b.left} ${end}`;
    return svg("path", { d, fill: "none", stroke: `var(--${colour})`, "stroke-width": width });
  };

/** One part to many, or many to one. @param {Element[]} starts @param {Element[]} ends */
export const fan = (starts, ends, colour = "edge") =>
  starts.flatMap((from) => ends.map((to) => link(from, to, { colour, width: 0.75 })));
