// The wires between a figure's steps. They keep clear of words and numbers.

import { svg } from "../core/dom.js";

/** The wire of whatever is being pointed at. */
export const LIT = { colour: "focus", width: 2.5 };

/** @typedef {(part: Element) => DOMRect} Measure */

/**
 * It runs across if the two steps stand side by side, and otherwise down, from the foot of one step
 * to the name of the other. A `direct` wire always goes the whole way.
 * @param {Element} from @param {Element} to @returns {import("./flow.js").Overlay}
 */
export const wire =
  (from, to, { colour = "edge", width = 1.5, opacity = 1, direct = false } = {}) =>
  (box) => {
    if (!box(from).width || !box(to).width) return null; // this layout leaves one of them out
    const [one, other] = [from, to].map((part) => box(part.closest(".step") ?? part));
    const apart = one.right <= other.left || other.right <= one.left;
    const beside = apart && one.top < other.bottom - 1 && other.top < one.bottom - 1;
    const [left, right] = one.x < other.x ? [from, to] : [to, from];
    const gap = direct ? [box(from), box(to)] : [one, other];
    const d = beside ? across(left, right, box) : upright(from, to, box, gap);
    return svg("path", {
      d,
      fill: "none",
      stroke: `var(--${colour})`,
      "stroke-width": width,
      opacity,
    });
  };

/** Out of a grid it follows the line under its cell, and a table it leaves from the edge. @param {Element} from @param {Element} to @param {Measure} box */
function across(from, to, box) {
  const [a, b] = [from, to].map((part) => {
    const [own, grid] = [
      box(part.closest("tr") ?? part),
      part.parentElement?.closest(".numbered, .tiles"),
    ];
    return { own, outer: grid ? box(grid) : own, y: grid ? own.bottom : own.y + own.height / 2 };
  });
  const [start, end] = [a.outer.right, b.outer.left];
  const middle = (start + end) / 2;
  return `M${a.own.right} ${a.y}H${start}C${middle} ${a.y} ${middle} ${b.y} ${end} ${b.y}H${b.own.left}`;
}

/**
 * It bends in the gap between two boxes.
 * @param {Element} from @param {Element} to @param {Measure} box @param {DOMRect[]} gap
 */
function upright(from, to, box, [first, second]) {
  const [a, b] = [from, to].map(box);
  const [start, end] = first.y < second.y ? [first.bottom, second.top] : [first.top, second.bottom];
  const [left, right, middle] = [a.x + a.width / 2, b.x + b.width / 2, (start + end) / 2];
  return `M${left} ${start}C${left} ${middle} ${right} ${middle} ${right} ${end}`;
}
