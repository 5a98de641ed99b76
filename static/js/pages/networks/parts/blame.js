// The views of the dense diagram that run backwards.

import { div, html } from "../../../core/dom.js";
import { range, reach, signed } from "../../../core/numbers.js";

/** @typedef {Api["gradients/step"]} Step */

/** What each wire carries back from a score: its weight times that score's blame. @param {Step} step */
export const carriedBack = ({ before, gradients }) =>
  before.weights.scores.map((row, n) => row.map((weight) => weight * gradients.scores[n]));

/**
 * Signed numbers for the place of the ten probabilities.
 * @param {number[]} values @param {(value: number) => string} write
 */
export function signedAnswers(values, lit = -1, write = signed) {
  const limit = reach(values);
  return values.map((value, n) => ({
    colour: value < 0 ? "negative" : "positive",
    share: Math.abs(value) / limit,
    // Only the larger few are written, since on a phone ten numbers would run together.
    text: n === lit || Math.abs(value) > limit / 6 ? write(value) : "",
    best: n === lit,
  }));
}

/** The hidden neurons that ReLU has shut. @param {Pick<Step, "before">} step */
export const silent = ({ before }) => range(before.sums.length).filter((n) => before.sums[n] <= 0);

/** What a neuron's two parts show. @param {string} square @param {string} circle */
export const partsKey = (square, circle) =>
  div("colour-key parts-key", html("span", {}, square), html("span", {}, circle));
