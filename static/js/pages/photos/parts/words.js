// Captions, and vectors drawn as strips that can be compared cell by cell.

import { ask } from "../../../core/api.js";
import { div, html } from "../../../core/dom.js";
import { reach } from "../../../core/numbers.js";
import { job } from "../../../core/signals.js";

export const examples = job([], () => ask("captions"));

/** @param {string[]} caption */
export const written = ([size, kind, row, column]) => `a ${size} ${kind}, ${row} ${column}`;

/** Orange above zero and blue below, at full strength at `limit`. @param {number[]} vector */
export function strip(vector, limit = reach(vector)) {
  const cells = vector.map((value) => {
    const [ink, share] = [value > 0 ? "positive" : "negative", Math.abs(value) / limit];
    const style = `--colour: var(--${ink}); --share: ${Math.min(100 * share, 100)}%`;
    return html("i", { style });
  });
  return html("div", { class: "strip", "aria-hidden": true }, cells);
}

/** Each word's vector, and under them their sum. @param {string[]} words @param {number[][]} vectors @param {number[]} total */
export function wordSum(words, vectors, total) {
  const limit = reach(vectors.flat());
  return [
    words.map((word, n) => [html("span", {}, n ? "+ " : "", word), strip(vectors[n], limit)]),
    div("sum-line"),
    html("b", {}, "sum"),
    strip(total),
  ];
}
