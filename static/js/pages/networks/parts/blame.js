// The views of the dense diagram that run backwards.

import { div, html } from "../../../core/dom.js";
import { range, reach, signed } from "../../../core/numbers.js";

/** @typedef {Api["gradients/step"]} Step */

/** What each wire carries back from a score: its weight times that score's blame. @param {Step} step */
export const carriedBack = ({ before, gradients }) =>
  before.weights.scores.map((row, n) => row.map((weight) => weight * gradients.scores[n]));

/**
 * Put signed numbers in the place of the ten probabilities.
 * @param {ReturnType<typeof import("./dense.js").denseDiagram>["bars"]} bars @param {number[]} values
 * @param {(value: number) => string} write
 */
export function showSigned(bars, values, lit = -1, write = signed) {
  const limit = reach(values);
  // Only the larger few are written, since on a phone ten numbers would run together.
  const text = values.map((value, n) =>
    n === lit || Math.abs(value) > limit / 6 ? write(value) : "",
  );
  bars.showLengths(
    values.map((value) => Math.abs(value) / limit),
    text,
    [],
    lit,
  );
  for (const [n, row] of bars.rows.entries()) row.dataset.sign = values[n] < 0 ? "minus" : "plus";
}

/** The hidden neurons that ReLU has shut. @param {Pick<Step, "before">} step */
export const silent = ({ before }) => range(before.sums.length).filter((n) => before.sums[n] <= 0);

/** What a neuron's two parts show. @param {string} square @param {string} circle */
export const partsKey = (square, circle) =>
  div("colour-key parts-key", html("span", {}, square), html("span", {}, circle));
