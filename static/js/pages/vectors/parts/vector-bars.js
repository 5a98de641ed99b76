// A vector as bars above and below zero.

import { percent } from "../../../core/numbers.js";
import { bars, plot } from "../../../draw/plot.js";

/** @param {string} label */
export function vectorBars(label, height = 110) {
  const chart = plot(label, { height, x: { label: "coordinate" }, y: {} });
  /** @param {number[]} vector */
  function showVector(vector, limit = 1) {
    const ticks =
      vector.length > 8 ? [0, vector.length / 2 - 1, vector.length - 1] : [...vector.keys()];
    const x = {
      domain: [-0.5, vector.length - 0.5],
      ticks,
      format: (/** @type {number} */ n) => String(n + 1),
    };
    return chart.show([bars(vector)], { x, y: { domain: [-limit, limit] } });
  }
  return Object.assign(chart, { showVector });
}

/** The name given to one picture, with its probability. @param {Answers["vectors"]} answer */
export const naming = ({ named, probabilities }, n = 0) =>
  `“${named[n]}” (${percent(Math.max(...probabilities[n]), 2)})`;
