// Curves that join the parts of a figure, wherever the layout has put them.

import { fill, svg } from "../../../core/dom.js";

/** @typedef {{ from: Element, to: Element, colour?: string, width?: number }} Wire */

/**
 * Left to right where there is room between the two, and otherwise top to bottom.
 * @param {Wire} wire @param {DOMRect} frame
 */
function curve({ from, to, colour = "edge", width = 1.25 }, frame) {
  const [a, b] = [from, to].map((part) => part.getBoundingClientRect());
  if (!a.width || !b.width) return null;
  const across = b.left >= a.right;
  const [x1, y1, x2, y2] = (
    across
      ? [a.right, a.top + a.height / 2, b.left, b.top + b.height / 2]
      : [a.left + a.width / 2, a.bottom, b.left + b.width / 2, b.top]
  ).map((at, n) => at - (n % 2 ? frame.top : frame.left));
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const bend = across ? `${x} ${y1} ${x} ${y2}` : `${x1} ${y} ${x2} ${y}`;
  const d = `M${x1} ${y1}C${bend} ${x2} ${y2}`;
  return svg("path", { d, stroke: `var(--${colour})`, "stroke-width": width });
}

/** Draws wires behind an element's children. @param {HTMLElement} element */
export function wired(element) {
  const layer = svg("svg", { class: "wiring", "aria-hidden": true });
  /** @type {Wire[]} */
  let wires = [];
  const draw = () => {
    const frame = element.getBoundingClientRect();
    fill(
      layer,
      wires.map((wire) => curve(wire, frame)),
    );
  };
  element.classList.add("wired");
  element.append(layer);
  const resized = new ResizeObserver(draw);
  /** @param {Wire[]} given */
  function connect(given) {
    wires = given;
    resized.disconnect();
    for (const part of [element, ...element.children]) resized.observe(part);
    draw();
  }
  return Object.assign(element, { connect });
}

/** One part to many, or many to one. @param {Element[]} starts @param {Element[]} ends */
export const fan = (starts, ends, colour = "edge") =>
  starts.flatMap((from) => ends.map((to) => ({ from, to, colour, width: 0.75 })));
