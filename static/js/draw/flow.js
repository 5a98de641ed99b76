// Steps laid out by the style sheet, with wires drawn between them wherever they land.

import { div, fill, html, svg } from "../core/dom.js";

/** Drawn over the steps. `box` measures an element. @typedef {(box: (part: Element) => DOMRect) => Child} Overlay */

/** One stage of a calculation: its name, its picture, and what goes below. @param {Child} name @param {Child} body @param {Child[]} below */
export const step = (name, body, ...below) =>
  div(
    "step",
    div("step-name", html("span", {}, name)),
    div("step-body", body),
    div("step-foot", below),
  );

/** An operator that stands between two steps. @param {string} symbol */
export const sign = (symbol) => div("step-sign", symbol);

/** @param {string} layout A class in the style sheet. @param {Child[]} steps */
export function flow(layout, ...steps) {
  const layer = svg("svg", { class: "flow-wires", "aria-hidden": true });
  const element = div("flow", div(`flow-steps ${layout}`, steps), layer);
  /** @type {Overlay[]} */
  let overlays = [];
  let frame = 0;

  function draw() {
    frame = 0;
    const whole = element.getBoundingClientRect();
    /** @param {Element} part */
    const box = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return new DOMRect(x - whole.x, y - whole.y, width, height);
    };
    const drawn = overlays.map((overlay) => overlay(box));
    const view = `0 0 ${whole.width} ${whole.height}`;
    if (layer.getAttribute("viewBox") !== view) layer.setAttribute("viewBox", view);
    fill(layer, drawn);
  }
  const redraw = () => {
    if (!frame) frame = requestAnimationFrame(draw);
  };
  const resizing = new ResizeObserver(redraw);
  for (const part of [element, ...element.querySelectorAll(".step-body")]) resizing.observe(part);

  return Object.assign(element, {
    /** @param {(Overlay | Overlay[] | false)[]} given */
    connect(...given) {
      overlays = /** @type {Overlay[]} */ (given.flat().filter(Boolean));
      redraw();
    },
  });
}
