// Which epoch of a run is being looked at, and its pictures then.

import { number } from "../../../core/settings.js";
import { Signal } from "../../../core/signals.js";
import { pointsOf } from "../../../core/stream.js";
import { stillness } from "../../../draw/surface.js";
import { shapesOf } from "./examples.js";
import { ownStyles, stylesOf } from "./model.js";
import { run } from "./runs.js";

const SHOWING = 2000; // milliseconds; a training may end too quickly to be seen

/** −1 follows the training. */
export const scrubbed = number("epoch", -1, -1, 1000);
/** The epoch that an unhurried viewer has reached. */
export const reached = new Signal(0);

/** @param {Run?} given */
export const epochsOf = (given) => given?.lines.filter((each) => each.points) ?? [];
/** @param {Run?} given */
export const planned = (given) => Number(given?.lines[0]?.recipe.epochs ?? 0);

let [start, frame] = [0, 0];

function advance() {
  cancelAnimationFrame(frame);
  const now = run.value;
  const arrived = epochsOf(now).length - 1;
  const isPaced = !stillness.matches && now?.state !== "stopped" && now?.plan.source !== "own";
  // The first epochs change the most, so they get the most time.
  const share = ((performance.now() - start) / SHOWING) ** 2;
  const due = isPaced && share < 1 ? Math.floor(planned(now) * share) : arrived;
  const next = Math.max(Math.min(due, arrived), 0);
  if (next !== reached.value) reached.set(next);
  if (due < arrived) frame = requestAnimationFrame(advance);
}
run.watch((now) => {
  if (!now?.lines.length) start = performance.now();
  advance();
});

/** By a run's first line. @type {WeakMap<Line, Promise<Omit<Placed, "points">>>} */
const heldOut = new WeakMap();

/** @param {Run} given */
async function heldOutOf({ plan, lines: [{ recipe, kinds, labels, split }], examples }) {
  const styleOf = plan.source === "own" ? ownStyles(kinds) : stylesOf(kinds);
  if (examples && split) return { styleOf, items: split.held_out.map((n) => examples.items[n]) };
  return {
    styleOf,
    items: await shapesOf(
      recipe,
      "held-out",
      labels.map((label) => kinds[label]),
    ),
  };
}

/** A run's test pictures at an epoch, or at its last. @param {Run} given @param {number} epoch @returns {Promise<Placed>} */
export async function placedAt(given, epoch) {
  const lines = epochsOf(given);
  const known = heldOut.get(lines[0]) ?? heldOutOf(given);
  heldOut.set(lines[0], known);
  known.catch(() => heldOut.delete(lines[0]));
  return { ...(await known), points: pointsOf(lines[Math.min(epoch, lines.length - 1)]) };
}
