// A picture of two or three pixels, with a slider for each.

import { div } from "../../../core/dom.js";
import { fixed, percent } from "../../../core/numbers.js";
import { rangeInput } from "../../../ui/controls.js";

export const AXES = ["x₁", "x₂", "x₃"];

/** @param {Setting<number[]>} point */
export function fewPixels(point) {
  const parts = point.value.map((_, n) => {
    const input = rangeInput(`Ink in pixel ${n + 1}`, { min: 0, max: 1, step: 0.01 }, (ink) =>
      point.set(point.value.with(n, ink)),
    );
    const [pixel, name] = [div("pixels"), div()];
    point.watch((inks) => {
      pixel.style.background = `color-mix(in srgb, #fff ${percent(inks[n])}, #000)`;
      name.textContent = `${AXES[n]} = ${fixed(inks[n], 2)}`;
      input.valueAsNumber = inks[n];
    });
    return div("", pixel, name, input);
  });
  return div("few-pixels", parts);
}

/** @param {number[]} point */
export const asPoint = (point) =>
  `This picture is the point (${point.map((ink) => fixed(ink, 2)).join(", ")}).`;
