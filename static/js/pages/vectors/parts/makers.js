// Two ways for a learner to make a picture: by moving a shape about, or pixel by pixel.

import { div } from "../../../core/dom.js";
import { drag, keyboard } from "../../../core/drag.js";
import { clamp } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { grid } from "../../../draw/grid.js";
import { SHAPES } from "../../../draw/kinds.js";
import { pixels } from "../../../draw/pixels.js";
import { BACKGROUND, LIT } from "../../../state/picture.js";
import { button, choice, controls, slider } from "../../../ui/controls.js";

/** @typedef {ReturnType<typeof import("../../../state/picture.js").madeShape>} Made */

const SIDE = 16;
const LABELS = {
  size: "Size",
  background: "Background",
  lift: "Contrast",
  noise: "Noise",
  column: "Across",
  row: "Down",
};

/** @param {Made} made */
export const shapeKinds = ({ kind }) => choice("Shape", kind, SHAPES);

/** @param {Made} made @param {(keyof typeof LABELS)[]} fields */
export const shapeSliders = ({ sliders }, fields) =>
  controls(fields.map((field) => slider(LABELS[field], sliders[field])));

/** A picture whose shape follows a drag or the arrow keys. @param {Made} made */
export function movableShape({ sliders: { column, row } }) {
  const picture = pixels();
  const element = div("draggable movable", picture);
  /** @param {number[]} from @param {number[]} by */
  function move(from, by) {
    for (const [n, setting] of [column, row].entries())
      setting.set(clamp(from[n] + Math.round(by[n]), setting.min, setting.max));
  }
  drag(element, ([x, y]) => {
    const from = [column.value, row.value];
    /** @param {Pair} to */
    const follow = ([across, down]) => move(from, [SIDE * (across - x), SIDE * (down - y)]);
    return { move: (path) => follow(path[path.length - 1]) };
  });
  keyboard(element, "Your shape", "Arrow keys move it.", (step) =>
    move([column.value, row.value], step),
  );
  return Object.assign(element, { show: picture.show });
}

/** A stroke does what the chosen tool says, wherever it starts. @param {Setting<number[]>} picture */
export function painter(picture) {
  const [cursor, tool] = [new Signal(0), new Signal("Brush")];
  /** The picture before each stroke. @type {number[][]} */
  const earlier = [];
  const undo = button("Undo", () => picture.set(earlier.pop() ?? picture.value));
  const clear = button("Clear", () => {
    earlier.push(picture.value);
    picture.set(picture.initial);
  });
  function brush() {
    const [ink, before] = [tool.value === "Brush" ? LIT : BACKGROUND, picture.value];
    return (/** @type {number} */ at) => {
      if (picture.value[at] === ink) return;
      if (picture.value === before) earlier.push(before);
      picture.set(picture.value.with(at, ink));
    };
  }
  const board = grid("Pixels to paint", { cursor, brush });
  for (const signal of [picture, cursor])
    signal.watch(() => board.show(picture.value, { lines: 1 }));
  picture.watch((now) => {
    undo.disabled = !earlier.length;
    clear.disabled = now === picture.initial;
  });
  const tools = choice("", tool, ["Brush", "Eraser"]);
  tools.ariaLabel = "Tool";
  return { board, tools: controls(tools, undo, clear) };
}
