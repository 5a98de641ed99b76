// Wires that show numbers: each is as thick as its value, in the colour of its sign.

import { svg } from "../../../core/dom.js";
import { reach } from "../../../core/numbers.js";
import { curve } from "../../../draw/network/wires.js";

/**
 * @typedef {object} Look
 * @property {number} [limit] The value that is drawn at full width.
 * @property {number} [width]
 * @property {(to: number, from: number) => number} [opacity]
 * @property {(to: number, from: number) => Child} [label]
 */

/** Whether two parts of a flow stand one above the other. @param {Element} from @param {Element} to */
export function stacked(from, to) {
  const [a, b] = [from, to].map((part) => (part.closest(".step") ?? part).getBoundingClientRect());
  return b.left < a.right - 1;
}

/** Where a wire leaves a box, `along` its edge. @param {DOMRect} box @param {boolean} down */
export const leaving = ({ x, y, width, height }, down, along = 0.5) =>
  down ? [x + along * width, y + height] : [x + width, y + along * height];

/** @param {DOMRect} box @param {boolean} down */
export const entering = ({ x, y, width, height }, down) =>
  down ? [x + width / 2, y] : [x, y + height / 2];

/**
 * `values` has a row for each target. A lone source with a long row is a picture, and its pixels'
 * wires spread out along its edge.
 * @param {Element[]} sources @param {Element[]} targets @param {number[][]} values @param {Look} look
 * @returns {Overlay}
 */
export const weightWires =
  (sources, targets, values, { limit = reach(values.flat()), width = 5, opacity, label } = {}) =>
  (box) => {
    const down = stacked(sources[0], targets[0]);
    const boxes = sources.map(box);
    const starts = values[0].map((_, n, { length }) =>
      length > boxes.length ? leaving(boxes[0], down, (n + 0.5) / length) : leaving(boxes[n], down),
    );
    const ends = targets.map((target) => entering(box(target), down));
    const wires = values.flatMap((row, to) =>
      row.map((value, from) => {
        const size = Math.min(Math.abs(value) / limit, 1);
        const ink = value > 0 ? "positive" : value < 0 ? "negative" : "faint";
        return { to, from, size, ink: `var(--${ink})`, shown: opacity?.(to, from) ?? 0.9 };
      }),
    );
    const visible = wires.filter(({ shown }) => shown > 0).sort((a, b) => a.shown - b.shown);
    return [
      visible.map(({ to, from, size, ink, shown }) =>
        svg("path", {
          d: curve(starts[from], ends[to], down),
          fill: "none",
          stroke: ink,
          "stroke-width": 0.5 + width * size,
          "stroke-opacity": shown,
        }),
      ),
      visible.map(({ to, from, ink, shown }) => {
        const words = label?.(to, from);
        // Wires that cross meet halfway, so those are labelled nearer their ends.
        const at = sources.length > 1 && targets.length > 1 ? 0.76 : 0.5;
        const [x, y] = along(starts[from], ends[to], down, at);
        return (
          words &&
          svg("text", { class: "wire-label", x, y, fill: ink, "fill-opacity": 0.3 + shown }, words)
        );
      }),
    ];
  };

/** A place on a `curve`. @param {number[]} from @param {number[]} to @param {boolean} down @param {number} t */
function along(from, to, down, t) {
  const shares = [1.5 * t * (1 - t) + t ** 3, t * t * (3 - 2 * t)];
  return (down ? shares.reverse() : shares).map((share, n) => from[n] + share * (to[n] - from[n]));
}
