// Ways to show a number: large, or as a labelled bar, which may be pressed.

import { div, fill, html } from "../core/dom.js";
import { button } from "./controls.js";

/**
 * @typedef {object} Bar
 * @property {Child} [label]
 * @property {number} share How full it is.
 * @property {Child} [value]
 * @property {Child} [under] A picture of what is measured.
 * @property {string} [colour]
 * @property {boolean} [chosen]
 * @property {{ key: string, name: string, open: () => void }} [press]
 */

/** @param {Bar} given */
export function bar({ label, share, value, under, colour = "accent", chosen = false, press }) {
  const parts = [html("span", {}, label), html("i"), html("b", {}, value), under];
  const element = press
    ? button(parts, press.open, {
        class: "meter-row",
        "data-key": press.key,
        "aria-label": press.name,
        "aria-pressed": chosen,
      })
    : div("meter-row", parts);
  element.classList.toggle("chosen", chosen);
  element.style.setProperty("--share", String(share));
  element.style.setProperty("--colour", `var(--${colour})`);
  return element;
}

/** With `classes` "inline" a short label sits beside its bar. */
export function barList(classes = "") {
  const element = div(`bar-list answer ${classes}`);
  /** @param {Bar[]} bars */
  const show = (bars) => fill(element, bars.map(bar));
  return Object.assign(element, { show });
}

/** A large number over its meaning. @param {Child} value @param {Child} meaning */
export const bigNumber = (value, meaning) =>
  div("big-number answer", html("b", {}, value), meaning);
