// The current digit with its label, for figures that have to know what it is meant to be.

import { job } from "../core/signals.js";
import { menu } from "../ui/controls.js";
import { AUTO, DIGITS, digit, label } from "./digit.js";

/** Until the learner says otherwise, a drawing is whatever the best reader takes it for. */
export const labelled = job([digit, label], async ([current, chosen], ask) => {
  const known = chosen === AUTO ? current.label : chosen;
  const body = { counts: [current.counts], reader: "conv" };
  return { ...current, label: known ?? (await ask("digits/read-many", body)).digits[0] };
});

export function labelMenu() {
  const options = DIGITS.map((n) => [String(n), String(n)]);
  const element = menu("meant as", options, "", (value) => label.set(Number(value)));
  labelled.watch((now) => (element.select.value = String(now?.label ?? "")));
  return element;
}

/** "a 3" or "an 8". @param {number} n */
export const aDigit = (n) => `${n === 8 ? "an" : "a"} ${n}`;
