// Choosing a block or a digit: a mouse previews whatever it is over, and a press keeps it.

import { Signal } from "../core/signals.js";
import { choice } from "../ui/controls.js";
import { AUTO, DIGITS } from "./digit.js";

/** What is being pointed at, or else what was chosen. @param {Signal<number>} chosen */
export function pointing(chosen) {
  const pointed = new Signal(chosen.value);
  chosen.watch((n) => pointed.set(n));
  const leave = () => pointed.set(chosen.value);
  return Object.assign(pointed, {
    leave,
    /** @param {number} n */
    choose: (n) => chosen.set(n),
    /** @param {HTMLElement[]} parts */
    listenTo(parts) {
      parts.forEach((part, n) => {
        part.addEventListener("click", () => chosen.set(n));
        part.onpointerenter = (event) => event.pointerType === "mouse" && pointed.set(n);
        part.onpointerleave = leave;
      });
    },
  });
}

/** @param {number} chosen @param {number} fallback */
export const chosenOr = (chosen, fallback) => (chosen === AUTO ? fallback : chosen);

/** The ten digits to choose from. `show` ticks the one in use. @param {string} label @param {Signal<number>} setting */
export function digitChoice(label, setting) {
  const element = choice(label, setting, DIGITS);
  element.classList.add("digit-choice");
  /** @param {number} n */
  const show = (n) => {
    element.querySelectorAll("input")[n].checked = true;
  };
  return Object.assign(element, { show });
}
