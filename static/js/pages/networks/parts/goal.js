// The digit that the picture is being pushed towards.

import { option } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { AUTO, DIGITS } from "../../../state/digit.js";
import { labelled } from "../../../state/labelled.js";
import { chosenOr } from "../../../state/pointing.js";

export const goal = option("goal", [AUTO, ...DIGITS]);

/** Until one is chosen the goal is an 8, or for an 8 a 3. */
export const aimed = job([labelled, goal], ([current, chosen]) => ({
  ...current,
  goal: chosenOr(chosen, current.label === 8 ? 3 : 8),
}));
