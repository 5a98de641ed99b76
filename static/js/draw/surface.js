// A square canvas that stays sharp at any size and pixel ratio.

import { div, html } from "../core/dom.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const printing = matchMedia("print");

/**
 * `paint` works in CSS pixels, and runs at most once a frame.
 * @param {string} classes @param {(pen: CanvasRenderingContext2D, size: number) => void} paint
 */
export function surface(classes, paint) {
  const canvas = html("canvas");
  const element = div(`surface ${classes}`, canvas);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  let frame = 0;

  function draw() {
    frame = 0;
    const size = element.clientWidth;
    if (!size) return;
    const pixels = Math.round(size * devicePixelRatio * (element.currentCSSZoom ?? 1));
    const resized = canvas.width !== pixels || canvas.height !== pixels;
    if (resized || printing.matches) canvas.width = canvas.height = pixels;
    pen.setTransform(pixels / size, 0, 0, pixels / size, 0, 0);
    // On paper a cleared canvas is white, and a reset one is transparent.
    if (!printing.matches) pen.clearRect(0, 0, size, size);
    pen.save();
    paint(pen, size);
    pen.restore();
  }
  const redraw = () => {
    if (!frame) frame = requestAnimationFrame(draw);
  };
  new ResizeObserver(draw).observe(element);
  printing.addEventListener("change", draw); // a stage is light on paper
  document.fonts.addEventListener("loadingdone", redraw);
  return Object.assign(element, { redraw });
}

/** The present value of one of the style sheet's colours, on a stage. @param {string} name */
export const colour = (name) =>
  getComputedStyle(
    document.querySelector(":not([data-plain]) > figure") ?? document.body,
  ).getPropertyValue(`--${name}`);
