// Two ways for a learner to make a picture: with sliders, or pixel by pixel.

import { div } from "../../../core/dom.js";
import { fixed } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { grid } from "../../../draw/grid.js";
import { BACKGROUND, LIT, SHAPES } from "../../../state/picture.js";
import { button, choice, controls, slider } from "../../../ui/controls.js";

/** @param {ReturnType<typeof import("../../../state/picture.js").madeShape>} made */
export function shapeSliders({ kind, sliders }, fields = Object.keys(sliders)) {
  const shown = Object.entries(sliders).filter(([field]) => fields.includes(field));
  return controls(
    choice("kind", kind, SHAPES),
    shown.map(([field, setting]) =>
      slider(field, setting, (n) => fixed(n, setting.step < 0.1 ? 2 : 1)),
    ),
  );
}

/** A press lights dark pixels, or darkens lit ones. @param {Setting<number[]>} picture */
export function painter(picture) {
  const cursor = new Signal(0);
  /** @param {number} pressed */
  const brush = (pressed) => {
    const ink = picture.value[pressed] < LIT ? LIT : BACKGROUND;
    return (/** @type {number} */ at) =>
      picture.value[at] === ink || picture.set(picture.value.with(at, ink));
  };
  const board = grid("Pixels to paint", { cursor, brush });
  for (const signal of [picture, cursor])
    signal.watch(() => board.show(picture.value, { lines: 1 }));
  return div(
    "stack narrow painter",
    board,
    controls(button("Clear", () => picture.set(picture.initial))),
  );
}
