// The changes that a view can make, each with a switch.

import { flag } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { toggle } from "../../../ui/controls.js";

/** @typedef {"shift" | "relight" | "invert"} Change */

/** @type {Change[]} */
export const CHANGES = ["shift", "relight", "invert"];
const LABELS = { shift: "Place", relight: "Light", invert: "Invert" };

/** `chosen` holds a recipe's fields. @param {Figure} figure @param {Change[]} initial */
export function changes(figure, initial) {
  const flags = CHANGES.map((name) => flag(`${figure.id}-${name}`, initial.includes(name)));
  const chosen = job(flags, ([moves, relight, invert]) => ({
    shift: moves ? Number(figure.dataset.shift) : 0,
    relight,
    invert,
  }));
  return { chosen, switches: CHANGES.map((name, n) => toggle(LABELS[name], flags[n])) };
}
