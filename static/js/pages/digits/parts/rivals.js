// The two digits that the chapter on differences compares.

import { argmax } from "../../../core/numbers.js";
import { option } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { AUTO, DIGITS, reading } from "../../../state/digit.js";
import { chosenOr } from "../../../state/pointing.js";

/** In words, for sentences that hold other numbers too. */
export const NAMES = "zero one two three four five six seven eight nine".split(" ");

export const goal = option("into", [AUTO, ...DIGITS]);

/** `from` is the reader's answer, or its runner-up if that is the goal itself. */
export const rivals = job([reading, goal], ([read, chosen]) => {
  const to = chosenOr(chosen, read.digit === 8 ? 3 : 8);
  return { read, to, from: argmax(read.scores.with(to, -Infinity)) };
});
