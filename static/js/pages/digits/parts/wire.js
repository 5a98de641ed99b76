// The wires between a figure's steps. They keep clear of words and numbers.

import { svg } from "../../../core/dom.js";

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
    const [first, second] = direct
      ? [from, to].map(box)
      : [from, to].map((part) => box(stepOf(part)));
    const [one, other] = [from, to].map(stepOf);
    const beside =
      one !== other && box(one).top < box(other).bottom - 1 && box(other).top < box(one).bottom - 1;
    const d = beside ? across(from, to, box) : upright(box(from), box(to), first, second);
    return svg("path", {
      d,
      fill: "none",
      stroke: `var(--${colour})`,
      "stroke-width": width,
      opacity,
    });
  };

/** @param {Element} part */
const stepOf = (part) => part.closest(".step") ?? part;

/** Out of a grid of numbers it follows the line under its cell. @param {Element} from @param {Element} to @param {Measure} box */
function across(from, to, box) {
  const [a, b] = [from, to].map((part) => {
    const [own, grid] = [box(part), part.parentElement?.closest(".numbered, table")];
    return { own, outer: grid ? box(grid) : own, y: grid ? own.bottom : own.y + own.height / 2 };
  });
  const [start, end] = [a.outer.right, b.outer.left];
  const middle = (start + end) / 2;
  return `M${a.own.right} ${a.y}H${start}C${middle} ${a.y} ${middle} ${b.y} ${end} ${b.y}H${b.own.left}`;
}

/** Above `a` to above `b`, in the gap between two boxes. @param {DOMRect} a @param {DOMRect} b @param {DOMRect} first @param {DOMRect} second */
function upright(a, b, first, second) {
  const [start, end] = first.y < second.y ? [first.bottom, second.top] : [first.top, second.bottom];
  const [from, to, middle] = [a.x + a.width / 2, b.x + b.width / 2, (start + end) / 2];
  return `M${from} ${start}C${from} ${middle} ${to} ${middle} ${to} ${end}`;
}
