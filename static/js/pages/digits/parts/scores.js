// Ten scores to drag, their exponentials, and the one whole that they share.

import { div, fill, html, svg } from "../../../core/dom.js";
import { argmax, clamp, fixed, percent, sum } from "../../../core/numbers.js";
import { softmax } from "../../../core/softmax.js";
import { flow, step } from "../../../draw/flow.js";
import { LIT, wire } from "../../../draw/wire.js";
import { DIGITS } from "../../../state/digit.js";
import { rangeInput } from "../../../ui/controls.js";

const LABELLED = 0.05; // the smallest share with room for its number

/** @param {number} power */
const written = (power) =>
  power < 1e5 ? fixed(power, power < 100 ? 1 : 0) : power.toExponential(0);

/** Two digits at least, or the division would not come to its result. @param {number} power */
function divided(power) {
  if (power < 1e-3 || power >= 1e5) return power.toExponential(1).replace("-", "−");
  return power < 1 ? power.toPrecision(2) : written(power);
}

/** A band from a bar to its part of the whole. @param {Element} from @param {Element} to @param {number} n @param {boolean} lit @returns {Overlay} */
const band = (from, to, n, lit) => (box) => {
  const [a, b] = [box(from), box(to)];
  const [bend, thin] = [
    box(from.parentElement ?? from).right,
    Math.min(a.height, b.height + 1) / 2,
  ];
  const [top, bottom, middle] = [
    a.y + a.height / 2 - thin,
    a.y + a.height / 2 + thin,
    (bend + b.x) / 2,
  ];
  const upper = `M${a.right} ${top}H${bend}C${middle} ${top} ${middle} ${b.top} ${b.x} ${b.top}`;
  const lower = `V${b.bottom}C${middle} ${b.bottom} ${middle} ${bottom} ${bend} ${bottom}H${a.right}z`;
  return svg("path", { d: upper + lower, fill: `var(--kind${n})`, opacity: lit ? 0.75 : 0.25 });
};

/**
 * @param {(digit: number, score: number) => void} change @param {number} limit
 * @param {{ locked?: number, from?: Element }} options `from` is a step to put before the scores.
 */
export function scoreDiagram(change, limit, { locked = -1, from } = {}) {
  const rows = DIGITS.map((n) => {
    const input = rangeInput(`Score of ${n}`, { min: -limit, max: limit, step: 0.05 }, (score) =>
      change(n, score),
    );
    input.disabled = n === locked;
    const [score, power, bar, part] = [html("span"), html("span"), html("i"), div()];
    const left = div("score", html("b", {}, n), div("score-track", html("i"), input), score);
    const middle = div("power", power, div("", bar));
    for (const element of [left, middle, part]) {
      element.style.setProperty("--kind", `var(--kind${n})`);
      element.onpointerenter = () => light(n);
      element.onpointerleave = () => light(-1);
    }
    return { input, score, power, bar, part, left, middle };
  });
  const total = div("division");
  const element = flow(
    from ? "sharing-out fed" : "sharing-out",
    from,
    step(
      "scores",
      div(
        "ten-rows",
        rows.map((row) => row.left),
      ),
    ),
    step(
      "exponentials",
      div(
        "ten-rows",
        rows.map((row) => row.middle),
      ),
      total,
    ),
    step(
      "shares",
      div(
        "whole answer",
        rows.map((row) => row.part),
      ),
    ),
  );
  let litRow = -1;
  /** @param {number} lit */
  function light(lit) {
    litRow = lit;
    const picture = from?.querySelector(".board");
    element.connect(
      picture
        ? rows.map((row, n) =>
            wire(picture, row.left, n === lit ? LIT : { width: 1, opacity: 0.5 }),
          )
        : [],
      rows.map((row, n) => band(row.bar, row.part, n, n === lit)),
    );
  }

  /** Gives the shares back. @param {number[]} scores */
  function show(scores) {
    const [powers, shares] = [scores.map(Math.exp), softmax(scores)];
    rows.forEach((row, n) => {
      row.input.valueAsNumber = scores[n];
      row.input.ariaValueText = `${fixed(scores[n], 2)}, probability ${percent(shares[n], 2)}`;
      row.left.style.setProperty("--score", String(clamp(scores[n] / limit, -1, 1)));
      row.bar.style.width = percent(powers[n] / Math.max(...powers));
      row.part.style.height = percent(shares[n], 3);
      fill(row.score, fixed(scores[n], 1));
      fill(row.power, powers[n] < 0.05 ? "tiny" : written(powers[n]));
      fill(row.part, shares[n] >= LABELLED && [html("b", {}, `${n}:`), percent(shares[n], 0)]);
    });
    const best = argmax(powers);
    const division = `${divided(powers[best])} ÷ ${divided(sum(powers))} ≈ ${percent(shares[best], 0)}`;
    fill(
      total,
      div("", `total ${divided(sum(powers))}`),
      html("b", { style: `color: var(--kind${best})` }, division),
    );
    light(litRow);
    return shares;
  }
  return Object.assign(element, { show });
}
