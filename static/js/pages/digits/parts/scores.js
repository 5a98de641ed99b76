// Ten scores to drag, with their exponentials and their shares.

import { div, fill } from "../../../core/dom.js";
import { fixed, percent, range, sum } from "../../../core/numbers.js";
import { rangeInput } from "../../../ui/controls.js";
import { meter, table } from "../../../ui/table.js";

/** @param {(digit: number, score: number) => void} change @param {number} limit */
export function scoreTable(change, limit, locked = -1) {
  const rows = range(10).map((digit) => {
    const limits = { min: -limit, max: limit, step: 0.05 };
    const input = rangeInput(`Score of ${digit}`, limits, (score) => change(digit, score));
    input.disabled = digit === locked;
    return { input, score: div(), power: div(), share: div() };
  });
  const total = div();
  const element = table(
    "",
    ["digit", "", "score", "exponential", "probability"],
    [
      ...rows.map((row, digit) => [digit, row.input, row.score, row.power, row.share]),
      ["total", "", "", total, percent(1, 0)],
    ],
    "scores",
  );

  /** Gives the shares back. @param {number[]} scores */
  function show(scores) {
    const powers = scores.map(Math.exp);
    const shares = powers.map((power) => power / sum(powers));
    /** @param {number} power */
    const written = (power) =>
      power < 1e7 ? fixed(power, power < 1000 ? 2 : 0) : power.toExponential(1);
    rows.forEach((row, n) => {
      row.input.valueAsNumber = scores[n];
      fill(row.score, fixed(scores[n], 2));
      fill(row.power, written(powers[n]));
      fill(row.share, meter(shares[n], percent(shares[n], 2)));
    });
    fill(total, written(sum(powers)));
    return shares;
  }
  return Object.assign(element, { show });
}
