// The wires between a figure's steps. They keep clear of words and numbers.

import { svg } from "../core/dom.js";

/** The wire of whatever is being pointed at. */
export const LIT = { colour: "focus", width: 2.5 };

/** @typedef {(part: Element) => DOMRect} Measure */

/**
 * It runs across if the two steps stand side by side. Otherwise words lie in its way, so it becomes
 * an arrow from the foot of one step to the other. A `direct` wire always goes the whole way.
 * @param {Element} from @param {Element} to @returns {Overlay}
 */
export const wire =
  (from, to, { colour = "edge", width = 1.5, opacity = 1, direct = false } = {}) =>
  (box) => {
    if (!box(from).width || !box(to).width) return null; // this layout leaves one of them out
    const [one, other] = [from, to].map((part) => box(part.closest(".step") ?? part));
    const apart = one.right <= other.left || other.right <= one.left;
    const beside = apart && one.top < other.bottom - 1 && other.top < one.bottom - 1;
    const [left, right] = one.x < other.x ? [from, to] : [to, from];
    const down = () => (direct ? upright(box(from), box(to)) : arrow(one, other));
    const d = beside ? across(left, right, box) : down();
    return svg("path", {
      d,
      fill: "none",
      "stroke-linejoin": "round",
      stroke: `var(--${colour})`,
      "stroke-width": beside || direct ? width : Math.min(width, 2),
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

/** From the middle of one box's edge to the facing edge of another. @param {DOMRect} a @param {DOMRect} b */
function upright(a, b) {
  const [start, end] = a.y < b.y ? [a.bottom, b.top] : [a.top, b.bottom];
  const [left, right, middle] = [a.x + a.width / 2, b.x + b.width / 2, (start + end) / 2];
  return `M${left} ${start}C${left} ${middle} ${right} ${middle} ${right} ${end}`;
}

/** Straight if one step spans the other's middle, and otherwise with two bends. @param {DOMRect} a @param {DOMRect} b */
function arrow(a, b) {
  const [way, start, end] = a.y < b.y ? [1, a.bottom + 3, b.top] : [-1, a.top, b.bottom + 3];
  const [own, other] = [a, b].map(({ x, width }) => x + width / 2);
  const from = a.left < other && other < a.right ? other : own;
  const to = b.left < from && from < b.right && from !== other ? from : other;
  const bend = start + 7 * way;
  return `M${from} ${start}V${bend}H${to}V${end}m-5 ${-6 * way}l5 ${6 * way}l5 ${-6 * way}`;
}
