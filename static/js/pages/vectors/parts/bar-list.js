// Labelled bars, one above another, which may be pressed.

import { div, fill, html } from "../../../core/dom.js";
import { argmax, percent } from "../../../core/numbers.js";
import { kindStyles, tag } from "../../../draw/kinds.js";
import { button } from "../../../ui/controls.js";

/**
 * @typedef {object} Bar
 * @property {Child} label
 * @property {number} share How full it is.
 * @property {Child} value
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

/** The probability of each name. @param {(kind: string) => boolean} [isGoal] Marks 90% on its bar. */
export function nameBars(isGoal) {
  const list = barList("inline");
  /** Gives back the winning bar and its colour, for wires. @param {Answers["vectors"]} answer */
  function showNames({ kinds, probabilities: [shares] }) {
    const [styles, best] = [kindStyles(kinds), argmax(shares)];
    list.show(
      kinds.map((kind, n) => ({
        label: tag(kind, styles[n]),
        share: shares[n],
        value: shares[n] < 0.995 ? percent(shares[n], 0) : ">99%",
        colour: styles[n].colour,
        chosen: n === best,
      })),
    );
    for (const [n, kind] of kinds.entries()) {
      list.children[n].classList.toggle("goal", Boolean(isGoal?.(kind)));
    }
    return { winner: list.children[best], colour: styles[best].colour };
  }
  return Object.assign(list, { showNames });
}
