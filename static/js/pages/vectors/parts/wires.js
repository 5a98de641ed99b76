// Curves that join the parts of a figure, wherever the layout has put them.

import { fill, svg } from "../../../core/dom.js";

/** @typedef {{ from: Element, to: Element, colour?: string, width?: number }} Wire */

/**
 * From left to right. Where a narrow screen has stacked the two, a wire would only cross words.
 * @param {Wire} wire @param {DOMRect} frame
 */
function curve({ from, to, colour = "edge", width = 1.25 }, frame) {
  const [a, b] = [from, to].map((part) => part.getBoundingClientRect());
  if (!a.width || !b.width || b.left < a.right) return null;
  const [x1, x2] = [a.right - frame.left, b.left - frame.left];
  const [y1, y2] = [a, b].map(({ top, height }) => top + height / 2 - frame.top);
  const d = `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
  return svg("path", { d, stroke: `var(--${colour})`, "stroke-width": width });
}

/** Draws wires behind an element's children. @param {HTMLElement} element */
export function wired(element) {
  const layer = svg("svg", { class: "wiring", "aria-hidden": true });
  /** @type {Wire[]} */
  let wires = [];
  const draw = () => {
    const frame = element.getBoundingClientRect();
    // Measured in the screen's pixels, which a figure opened alone has zoomed away from its own.
    layer.setAttribute("viewBox", `0 0 ${frame.width} ${frame.height}`);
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
  return Object.assign(element, { connect, draw });
}

/** One part to many, or many to one. @param {Element[]} starts @param {Element[]} ends */
export const fan = (starts, ends, colour = "edge") =>
  starts.flatMap((from) => ends.map((to) => ({ from, to, colour, width: 0.75 })));
