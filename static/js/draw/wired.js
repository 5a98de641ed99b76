// A layer of wires over an element, drawn to wherever the style sheet has put its parts.
import { fill, svg } from "../core/dom.js";

/** Gives marks for the layer. `box` measures a part. @typedef {(box: (part: Element) => DOMRect) => Child} Overlay */

/** @template {HTMLElement} E @param {E} element */
export function wired(element) {
  const layer = svg("svg", { class: "flow-wires", "aria-hidden": true });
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
    // In the screen's pixels, which a figure opened alone has zoomed away from its own.
    const view = `0 0 ${whole.width} ${whole.height}`;
    if (layer.getAttribute("viewBox") !== view) layer.setAttribute("viewBox", view);
    fill(layer, drawn);
  }
  const redraw = () => {
    if (!frame) frame = requestAnimationFrame(draw);
  };
  const resizing = new ResizeObserver(redraw);
  for (const part of [element, ...element.querySelectorAll(":scope > *, .step-body")])
    resizing.observe(part);
  element.classList.add("wired");
  element.append(layer);

  return Object.assign(element, {
    draw,
    /** @param {(Overlay | Overlay[] | false)[]} given */
    connect(...given) {
      overlays = /** @type {Overlay[]} */ (given.flat().filter(Boolean));
      redraw();
    },
  });
}
