// A picture of two or three pixels, with a slider for each, and the point that it is.

import { div, fill, html } from "../../../core/dom.js";
import { fixed } from "../../../core/numbers.js";
import { flow, step } from "../../../draw/flow.js";
import { shade } from "../../../draw/pixels.js";
import { LIT, wire } from "../../../draw/wire.js";
import { rangeInput } from "../../../ui/controls.js";

/** A colour for each pixel, which its axis shares. */
export const AXIS_COLOURS = ["kind0", "kind2", "kind3"];

/** @param {number[]} inks */
export const tinyPicture = (inks) =>
  div(
    "tiny-picture",
    inks.map((ink) => html("i", { style: `background: ${shade(ink)}` })),
  );

/**
 * The picture, its numbers, and `space`, in which `dot` marks it. Call `show` once the dot has moved.
 * @param {Figure} figure @param {Setting<number[]>} point @param {string} name @param {Element} space @param {Element} dot
 */
export function pictureAsPoint(figure, point, name, space, dot) {
  const parts = point.value.map((_, n) => {
    const input = rangeInput(`Ink in pixel ${n + 1}`, { min: 0, max: 1, step: 0.01 }, (ink) =>
      point.set(point.value.with(n, ink)),
    );
    const colour = `var(--${AXIS_COLOURS[n]})`;
    const style = `color: ${colour}; --accent: ${colour}`;
    return { input, style, pixel: div("big-pixel"), number: html("b", { style }) };
  });
  const picture = div(
    "big-pixels",
    parts.map(({ pixel }) => pixel),
  );
  const sliders = parts.map(({ input, style }, n) =>
    html("label", { style }, `pixel ${n + 1}`, input),
  );
  const list = div(
    "coordinates",
    "(",
    parts.map(({ number }, n) => [n > 0 && ", ", number]),
    ")",
  );
  const diagram = flow(
    "placing",
    step("a picture", div("", picture, div("big-pixels", sliders))),
    step("its numbers", list),
    step(name, space),
  );
  figure.show(diagram);

  return () => {
    const inks = point.value;
    parts.forEach(({ input, pixel, number }, n) => {
      pixel.style.background = shade(inks[n]);
      input.valueAsNumber = inks[n];
      fill(number, fixed(inks[n], 2));
    });
    diagram.connect(wire(picture, list, LIT), wire(list, dot, { ...LIT, direct: true }));
    figure.data = { point: inks };
    figure.say(`This picture is the point ${list.textContent}.`);
  };
}
