// How a challenge reports on itself.

import { html } from "../core/dom.js";

/** @param {Figure} figure @param {boolean} met @param {Child[]} words */
export function judge(figure, met, ...words) {
  figure.classList.toggle("met", met);
  figure.say(html("b", {}, met ? "✓ Done. " : "Not yet. "), words);
}
