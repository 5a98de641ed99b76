// Steps laid out by the style sheet, with wires drawn between them wherever they land.

import { div, fill, html, svg } from "../../../core/dom.js";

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
    layer.setAttribute("viewBox", `0 0 ${whole.width} ${whole.height}`);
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

/**
 * A curve that runs across if the two steps stand side by side, and otherwise up or down.
 * @param {Element} from @param {Element} to @returns {Overlay}
 */
export const wire =
  (from, to, { colour = "edge", width = 1.5, opacity = 1 } = {}) =>
  (box) => {
    const [a, b] = [box(from), box(to)];
    if (!a.width || !b.width) return null; // this layout leaves one of them out
    const steps = [from, to].map((part) => part.closest(".step") ?? part);
    const [first, second] = steps[0] === steps[1] ? [a, b] : steps.map(box);
    const across = first.top < second.bottom - 1 && second.top < first.bottom - 1;
    const d = across ? curveAcross(a, b) : curveUpright(a, b);
    return svg("path", {
      d,
      fill: "none",
      stroke: `var(--${colour})`,
      "stroke-width": width,
      opacity,
    });
  };

/** The wire of whatever is being pointed at. */
export const LIT = { colour: "focus", width: 2.5 };

/** @param {DOMRect} a @param {DOMRect} b */
function curveAcross(a, b) {
  const [start, end] = a.x < b.x ? [a.right, b.left] : [a.left, b.right];
  const [from, to, middle] = [a.y + a.height / 2, b.y + b.height / 2, (start + end) / 2];
  return `M${start} ${from}C${middle} ${from} ${middle} ${to} ${end} ${to}`;
}

/** @param {DOMRect} a @param {DOMRect} b */
function curveUpright(a, b) {
  const [start, end] = a.y < b.y ? [a.bottom, b.top] : [a.top, b.bottom];
  const [from, to, middle] = [a.x + a.width / 2, b.x + b.width / 2, (start + end) / 2];
  return `M${from} ${start}C${from} ${middle} ${to} ${middle} ${to} ${end}`;
}
