// A bar for each answer, with the winner picked out.

import { argmax, percent } from "../../../core/numbers.js";
import { bars, plot } from "../../../draw/plot.js";

/** @param {string} label @param {number | (() => number)} height */
export function digitBars(label = "Probability of each digit", height = 170) {
  const chart = plot(label, {
    height,
    x: { label: "digit", names: [..."0123456789"] },
    y: { label: "probability", domain: [0, 1], format: (share) => percent(share, 0) },
  });
  /** @param {Reading & { empty?: boolean }} read */
  const showReading = ({ probabilities, empty }) =>
    chart.show([
      !empty &&
        bars(probabilities, {
          colour: (n) => (n === argmax(probabilities) ? "accent" : "muted"),
          text: (n) => probabilities[n] >= 0.02 && percent(probabilities[n], 0),
        }),
    ]);
  return Object.assign(chart, { showReading });
}
