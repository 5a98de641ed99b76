// The learner's own 3×3 filter, and the parts of the figures that slide it.

import { html } from "../../../core/dom.js";
import { argmax, range, signed } from "../../../core/numbers.js";
import { numbers } from "../../../core/settings.js";
import { job, Signal } from "../../../core/signals.js";
import { board } from "../../../draw/board.js";
import { pixels } from "../../../draw/pixels.js";
import { AUTO, digit } from "../../../state/digit.js";
import { pointing } from "../../../state/pointing.js";
import { button } from "../../../ui/controls.js";

export const SIDE = 32;
const LARGEST = 2;
export const BLANK = range(9).map(() => 0);
/** @type {Record<string, number[]>} */
const READY_MADE = {
  "left edges": [-1, 0, 1, -2, 0, 2, -1, 0, 1],
  "top edges": [-1, -2, -1, 0, 0, 0, 1, 2, 1],
  slants: [-2, -1, 0, -1, 0, 1, 0, 1, 2],
  blur: [1, 1, 1, 1, 1, 1, 1, 1, 1],
  blank: BLANK,
};

/** @param {string} name @param {number[]} initial */
export const filterSetting = (name, initial) =>
  numbers(
    name,
    initial,
    -LARGEST,
    LARGEST,
    (all) => all.length === 9 && all.every(Number.isInteger),
  );

export const filter = filterSetting("filter", READY_MADE["left edges"]);

/** The learner's digit through their filter. */
export const filtered = job([digit, filter], async ([{ bitmap, empty }, weights], ask) => ({
  bitmap,
  empty,
  weights,
  ...(await ask("digits/filter", { bitmap, filter: weights })),
}));

/** The same, as the network diagram's layers. @param {NonNullable<typeof filtered.value>} found @returns {import("../../../draw/network/layers.js").Layer[]} */
export const layersOf = ({ bitmap, weights, map, pooled }) => [
  { kind: "picture", maps: [bitmap] },
  { kind: "convolution", maps: [map], neurons: [{ weights: [weights] }] },
  { kind: "pooling", maps: [pooled] },
];

/** The strongest cell, and of equals the middle one. @param {number[]} values */
export function strongest(values) {
  const best = values[argmax(values)];
  const equals = range(values.length).filter((n) => values[n] === best);
  return equals[equals.length >> 1];
}

/** Each press raises a weight by one, and the largest goes round to the smallest. @param {Signal<number[]>} setting */
export function filterPainter(setting) {
  const pointer = pointing(new Signal(AUTO));
  /** @param {number} cell */
  const press = (cell) => {
    const now = setting.value[cell];
    setting.set(setting.value.with(cell, now === LARGEST ? -LARGEST : now + 1));
  };
  const element = board("The filter’s weights", { pointer, press, side: 3 });
  element.classList.add("ruled", "painter");
  const show = () => {
    const text = setting.value.map((weight) => signed(weight, 0));
    element.show(setting.value, { limit: LARGEST, text, lit: pointer.value });
  };
  setting.watch(show);
  pointer.watch(show);
  return element;
}

export function readyMade() {
  const buttons = Object.entries(READY_MADE).map(([name, weights]) => {
    const each = button([pixels().show(weights, LARGEST), name], () => filter.set(weights));
    filter.watch((now) => (each.ariaPressed = String(String(now) === String(weights))));
    return each;
  });
  return html("div", { class: "ready-made", role: "group", "aria-label": "Filters" }, buttons);
}
