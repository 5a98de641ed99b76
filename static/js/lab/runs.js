// Starting, stopping and pinning trainings, and handing a finished one to the figures below.

import { kindStyles } from "../lib/kinds.js";
import { Signal } from "../lib/signals.js";
import { streamTraining } from "../lib/stream.js";
import { latest, shapesSubject } from "../state/subject.js";
import { currentPlan, jsonSetting, SOURCES, trainingBody } from "./plan.js";
import { picked } from "./storage.js";

/** @param {any} plan */
const isPlan = (plan) => SOURCES.includes(plan.source) && typeof plan.recipe === "object";

/** The plans behind the two runs. They stay in the address even when the form moves on. */
const [lastPlan, pinnedPlan] = ["run", "pinned"].map(
  (name) => /** @type {Setting<Plan | null>} */ (jsonSetting(name, isPlan)),
);

export const run = new Signal(/** @type {Run | null} */ (null));
export const pinned = new Signal(/** @type {Run | null} */ (null));
/** The network that the figures below use. */
export const network = new Signal(/** @type {NetworkFile | undefined} */ (undefined));
/** Why the last training could not go on, if it could not. */
export const trouble = new Signal("");

let stopping = new AbortController();
export const stop = () => stopping.abort();

/** @param {Plan} plan @param {Signal<Run | null>} into */
async function follow(plan, into) {
  stop();
  stopping = new AbortController();
  const { signal } = stopping;
  /** @type {Run} */
  let progress = { ...plan, lines: [], state: "running" };
  /** A newer run has the stage to itself. @param {Partial<Run>} changes */
  const update = (changes) => {
    progress = { ...progress, ...changes };
    if (into !== run || signal === stopping.signal) into.set(progress);
  };
  trouble.set("");
  update({});
  try {
    const { named, body } = await trainingBody(plan);
    const lines = await streamTraining(body, (sofar) => update({ lines: sofar }), signal);
    update({ state: "finished" });
    return { named, lines };
  } catch (error) {
    if (!signal.aborted) trouble.set(/** @type {Error} */ (error).message);
    update({ state: "stopped" });
  }
}

/** @param {Plan} [given] */
export async function train(given) {
  const plan = given ?? (await currentPlan());
  lastPlan.set(plan);
  const done = await follow(plan, run);
  const last = done?.lines.at(-1);
  if (done && last?.network && last.study)
    present(last.network, last.study, done.named, done.lines[0].split);
}

/** @param {boolean} on */
export function pin(on) {
  pinned.set(on ? run.value : null);
  pinnedPlan.set(pinned.value && { source: pinned.value.source, recipe: pinned.value.recipe });
}

/**
 * With no `study`, the network can only be tried on new pictures.
 * @param {NetworkFile} file @param {Study} [study] @param {Named} [named] @param {Line["split"]} [split]
 */
export function present(file, study, named, split) {
  const own = study && named && split && ownSubject(file, study, named, split);
  latest.set(own || (study && shapesSubject(file, study, "withheld")));
  network.set(file);
  document.body.classList.add("has-network");
  document.body.classList.toggle("has-subject", Boolean(study));
}

/**
 * @param {NetworkFile} file @param {Study} study @param {Named} named
 * @param {NonNullable<Line["split"]>} split @returns {Measured}
 */
function ownSubject(file, study, named, split) {
  const all = picked(named, [...split.held_out, ...split.withheld]);
  /** @param {number} [count] */
  const first = (count) => ({
    pictures: all.pictures.slice(0, count),
    labels: all.labels.slice(0, count),
  });
  return {
    network: file,
    study,
    among: (withWithheld) => first(withWithheld ? undefined : study.count),
    heldOut: all.pictures.slice(0, study.count),
    withheld: all.pictures.slice(study.count),
    styles: kindStyles(study.kinds, study.taught.length),
    picture: (n) => all.pictures[n],
    name: (n) => all.names[n],
    pixels: async (indices) => indices.map((n) => all.pictures[n]),
  };
}

/** Train again what a link describes. */
async function restore() {
  const [again, kept] = [lastPlan.value, pinnedPlan.value];
  if (kept && JSON.stringify(kept.recipe) !== JSON.stringify(pinned.value?.recipe))
    await follow(kept, pinned);
  if (again && JSON.stringify(again.recipe) !== JSON.stringify(run.value?.recipe))
    await train(again);
}
restore();
addEventListener("hashchange", restore);
