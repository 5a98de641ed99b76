// The server's sets of two-pixel pictures.

import { job } from "../../../core/signals.js";

export const patterns = job([], (_, ask) => ask("square/patterns"));

/** What each task calls its two classes, lower score first. @type {Record<string, string[]>} */
export const CLASS_NAMES = {
  brighter: ["left is not brighter", "left is brighter"],
  alike: ["alike", "different"],
};
