// The reader that starts from zero, which the three figures on learning share.

import { matching, number, pack, packWide, unpack, unpackWide } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";

export const RATE = 0.2;
export const MOST_OWN = 200;
// For each of the learner's own digits: 64 counts, a label, and how many were shown before it.
const VALID = new RegExp(`^([A-Q]{64}[A-J][A-E][\\w-]){0,${MOST_OWN}}$`);

/** How many supplied digits it has been shown. The tour opens on a wrong guess being corrected. */
export const shown = number("learned", document.body.dataset.page === "tour" ? 4 : 1, 0, 300);
export const own = matching("taught", "", VALID);
export const isFull = () => own.value.length === 67 * MOST_OWN;

/** The learner's digits come after all the supplied ones. @param {number[]} counts @param {number} label */
export function teach(counts, label) {
  if (!isFull()) own.set(own.value + pack([...counts, label]) + packWide([shown.max]));
  shown.set(shown.max);
}

/** @param {number} examples @param {string} taught @param {CallApi} ask */
export async function learn(examples, taught, ask) {
  const drawings = (taught.match(/.{67}/g) ?? [])
    .map((text) => {
      const [values, [after]] = [unpack(text), unpackWide(text.slice(65))];
      return { counts: values.slice(0, 64), label: values[64], after };
    })
    .filter(({ after }) => after <= examples);
  return {
    examples,
    drawings,
    ...(await ask("digits/learn", { examples, drawings, rate: RATE, decimals: 4 })),
  };
}

export const learner = job([shown, own], ([examples, taught], ask) => learn(examples, taught, ask));

export const BLANK = Array(64).fill(0);

/** The weight to draw in full colour: young stencils are faint. @param {number[][]} weights */
export const strongest = (weights) =>
  Math.max(0.3, 0.6 * Math.max(...weights.flat().map(Math.abs)));
