// The linear reader's ten weight pictures, to choose among.

import { button } from "../lib/controls.js";
import { div } from "../lib/dom.js";
import { reach } from "../lib/numbers.js";
import { pixels } from "../lib/pixels.js";
import { DIGITS, studied } from "../state/digit.js";

export function stencils() {
  const pictures = DIGITS.map(() => pixels());
  const buttons = DIGITS.map((n) => {
    const attributes = { class: "thumbnail", "aria-label": `Weights for ${n}` };
    const made = button([pictures[n], n], () => studied.set(n), attributes);
    studied.watch((now) => made.setAttribute("aria-pressed", String(now === n)));
    return made;
  });
  /** @param {number[][]} weights */
  const show = (weights, limit = reach(weights.flat())) => {
    for (const n of DIGITS) pictures[n].show(weights[n], limit);
  };
  return Object.assign(div("ten", buttons), { show });
}
