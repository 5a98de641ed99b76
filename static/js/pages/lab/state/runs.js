// Starting, stopping and pinning trainings.

import { moves } from "../../../core/address.js";
import { Signal } from "../../../core/signals.js";
import { streamTraining } from "../../../core/stream.js";
import {
  currentPlan,
  describePlan,
  fingerprint,
  jsonSetting,
  SOURCES,
  trainingBody,
} from "./plan.js";
import { present } from "./results.js";

/** @param {any} plan */
const isPlan = (plan) => SOURCES.includes(plan.source) && plan.recipe instanceof Object;

/** The plans behind the two runs. They stay in the address even when the form moves on. */
const [lastPlan, pinnedPlan] = ["run", "pinned"].map(
  (name) => /** @type {Setting<Plan | null>} */ (jsonSetting(name, isPlan)),
);

export const run = new Signal(/** @type {Run | null} */ (null));
export const pinned = new Signal(/** @type {Run | null} */ (null));
/** Why the last training could not go on, if it could not. */
export const trouble = new Signal("");

/** @type {Map<Signal<Run | null>, AbortController>} */
const streams = new Map();

export function stop() {
  streams.get(run)?.abort();
  // So that the link, too, stops here.
  if (run.value?.state === "running")
    lastPlan.set({ ...run.value.plan, lines: run.value.lines.length });
}

/** @param {Signal<Run | null>} place @param {Run | null} given */
function replace(place, given) {
  streams.get(place)?.abort();
  streams.delete(place);
  place.set(given);
}

/** @param {Plan} plan @param {Signal<Run | null>} place */
async function follow(plan, place) {
  const stream = new AbortController();
  replace(place, { plan, lines: [], state: "running" });
  streams.set(place, stream);
  /** A newer run has the place to itself. @param {Partial<Run>} changes */
  const update = (changes) =>
    streams.get(place) === stream && place.value && place.set({ ...place.value, ...changes });
  /** @param {Line[]} lines */
  const take = (lines) => {
    update({ lines: lines.slice(0, plan.lines) });
    if (lines.length >= (plan.lines ?? Infinity)) stream.abort();
  };
  trouble.set("");
  try {
    const { named, body } = await trainingBody(plan);
    update({ body, otherPictures: plan.pictures !== fingerprint(named) });
    const lines = await streamTraining(body, take, stream.signal);
    update({ state: "finished" });
    return { named, lines };
  } catch (error) {
    if (!stream.signal.aborted) trouble.set(/** @type {Error} */ (error).message);
    update({ state: stream.signal.aborted ? "stopped" : "failed" });
  }
}

/** @param {Plan} [given] */
export async function train(given) {
  const plan = given ?? (await currentPlan());
  lastPlan.set(plan);
  const done = await follow(plan, run);
  const last = done?.lines.at(-1);
  if (!(done && last?.network && last.study)) return;
  const origin = `the last finished run (${describePlan(plan.source, done.lines[0].recipe)})`;
  present(origin, last.network, last.study, done.named, done.lines[0].split);
}

/** @param {boolean} on */
export function pin(on) {
  replace(pinned, on ? run.value : null);
  pinnedPlan.set(on ? lastPlan.value : null);
}

/** Make way for a network from elsewhere. */
export function forgetRun() {
  replace(run, null);
  lastPlan.set(null);
}

/** Whether a plan is yet to be trained. @param {Plan | null} plan @param {Run | null} done */
const isDue = (plan, done) =>
  JSON.stringify([plan?.source, plan?.recipe]) !==
  JSON.stringify([done?.plan.source, done?.plan.recipe]);

/** Train again what a link describes, one stream at a time. */
async function restore() {
  if (lastPlan.value && isDue(lastPlan.value, run.value)) await train(lastPlan.value);
  if (pinnedPlan.value && isDue(pinnedPlan.value, pinned.value))
    await follow(pinnedPlan.value, pinned);
}

export let restored = restore();
moves.addEventListener("arrive", () => (restored = restored.then(restore)));
