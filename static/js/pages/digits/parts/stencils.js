// The linear reader's ten weight pictures, to choose among.

import { div } from "../../../core/dom.js";
import { reach } from "../../../core/numbers.js";
import { pixels } from "../../../draw/pixels.js";
import { DIGITS, studied } from "../../../state/digit.js";
import { button } from "../../../ui/controls.js";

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
