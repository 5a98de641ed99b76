// Bars that show one number each.

import { div, html } from "../../../core/dom.js";
import { clamp } from "../../../core/numbers.js";

/** A bar that is `share` full, with its number after it. @param {number} share @param {Child} text @param {string} colour */
export function gauge(share, text, colour) {
  const style = `--share: ${clamp(share, 0, 1)}; --colour: var(--${colour})`;
  return html("div", { class: "gauge", style }, html("i"), html("b", {}, text));
}

/** A gauge under its name. @param {Child} name @param {Parameters<typeof gauge>} parts */
export const namedGauge = (name, ...parts) => div("named-gauge", name, gauge(...parts));
