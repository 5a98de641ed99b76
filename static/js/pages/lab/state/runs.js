// Starting, stopping and pinning trainings of the small network.

import { moves } from "../../../core/address.js";
import { Signal } from "../../../core/signals.js";
import { streamTraining } from "../../../core/stream.js";
import { reading } from "../collection/arrivals.js";
import { collection, loaded } from "../collection/store.js";
import { inBackground } from "./background.js";
import { shown, source } from "./choices.js";
import { fingerprint, kindsIn, trainable } from "./examples.js";
import { active } from "./model.js";
import { inUse } from "./opened.js";
import { currentPlan, isPlan, jsonSetting, prepared } from "./plan.js";

const SETTLING = 250; // milliseconds after an edit, in case another follows

/** A place for a run. Its plan stays in the address even when the form moves on. @extends {Signal<Run?>} */
class Slot extends Signal {
  stream = new AbortController();

  /** @param {string} name */
  constructor(name) {
    super(null);
    /** @type {Setting<Plan?>} */
    this.plan = jsonSetting(name, isPlan);
  }

  /** @param {Run?} given */
  replace(given) {
    this.stream.abort();
    this.stream = new AbortController();
    this.plan.set(given?.plan ?? null);
    this.set(given);
  }

  /** Whether the address describes a run that is not this one. */
  get isDue() {
    /** @param {Plan | null | undefined} plan */
    const text = (plan) => JSON.stringify([plan?.source, plan?.recipe, plan?.lines]);
    return Boolean(this.plan.value) && text(this.plan.value) !== text(this.value?.plan);
  }
}

/** The latest run; the one before, until the latest has reached its end; and the pinned one. */
export const slots = {
  run: new Slot("run"),
  finished: new Slot("finished"),
  pinned: new Slot("pinned"),
};
export const { run, finished, pinned } = slots;
/** Why the last training could not go on, if it could not. */
export const trouble = new Signal(/** @type {Trouble?} */ (null));
source.watch(() => trouble.set(null));

/** The line that holds a run's network, if it has one. @param {Run?} given */
export const endOf = (given) => given?.lines.findLast((line) => line.network);

/** A run that was stopped ends at the same epoch again. @param {Plan} plan */
const ending = ({ lines }) => (lines === undefined ? {} : { until: Math.max(lines - 1, 0) });

/** @param {Plan} plan @param {Slot} slot */
async function follow(plan, slot) {
  const pictures = plan.source === "own" ? collection.value?.pictures : undefined;
  slot.replace({ plan, lines: [], state: "running", description: "", collection: pictures });
  const { signal } = slot.stream;
  /** @param {Partial<Run>} changes */
  const update = (changes) =>
    !signal.aborted && slot.value && slot.set({ ...slot.value, ...changes });
  trouble.set(null);
  try {
    const { examples, description, body: plain } = await prepared(plan);
    const body = { ...plain, inside: plan.source === "own" ? undefined : 0 };
    const otherPictures = Boolean(plan.pictures) && plan.pictures !== fingerprint(examples);
    update({ body, examples, description, otherPictures });
    const state = plan.lines === undefined ? "finished" : "stopped";
    /** @param {Line[]} lines */
    const take = (lines) => update(lines.at(-1)?.last ? { lines, state } : { lines });
    await streamTraining({ ...body, ...ending(plan) }, take, signal);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (!signal.aborted) trouble.set({ message, retry: () => train() });
    update({ state: "failed" });
  }
}

export async function train() {
  const plan = await currentPlan();
  if (run.value?.state === "finished" && endOf(run.value)) finished.replace(run.value);
  shown.set("run");
  await follow(plan, run);
  if (run.value?.state === "finished" && endOf(run.value)) finished.replace(null);
}

export function stop() {
  const now = run.value;
  if (now?.state !== "running") return;
  if (finished.value?.plan.source === now.plan.source) shown.set("finished");
  // So that the link, too, stops here.
  run.replace({ ...now, state: "stopped", plan: { ...now.plan, lines: now.lines.length } });
}

/** @param {boolean} on */
export function pin(on) {
  if (!on && shown.value === "pinned") shown.set("run");
  pinned.replace(on ? run.value : null);
}

/** A stopped run left no network, so when it is wanted it is trained again that far. @param {Slot} slot */
export async function recover(slot) {
  const [stopped, { signal }] = [slot.value, slot.stream];
  if (stopped?.state !== "stopped" || !stopped.body || endOf(stopped)) return;
  try {
    const lines = await streamTraining(
      { ...stopped.body, ...ending(stopped.plan) },
      () => {},
      signal,
    );
    slot.set({ ...stopped, lines });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

const ownKinds = () => kindsIn(trainable(collection.value?.pictures ?? []));

/** A link carries the recipe, and not the pictures. @param {Plan} plan */
function hasPictures({ source: from, recipe }) {
  const [here, needed] = [ownKinds(), Array.isArray(recipe.kinds) ? recipe.kinds : []];
  return from !== "own" || (here.length > 1 && needed.every((kind) => here.includes(String(kind))));
}

/** Train again what a link describes, one stream at a time. */
async function restore() {
  await loaded;
  for (const slot of [run, finished, pinned]) {
    const plan = slot.plan.value;
    if (plan && slot.isDue && hasPictures(plan)) await follow(plan, slot);
  }
}

export let restored = restore();
moves.addEventListener("arrive", () => (restored = restored.then(restore)));

// Someone's own pictures are trained on by themselves, whenever they change.
inBackground([source, active, collection, reading, inUse], async () => {
  const isDue = () =>
    source.value === "own" &&
    active.value === "small" &&
    !inUse.value &&
    !reading.value &&
    run.value?.collection !== collection.value?.pictures;
  await restored;
  if (!isDue()) return;
  if (run.value?.collection) await new Promise((resume) => setTimeout(resume, SETTLING));
  if (!isDue()) return;
  if (ownKinds().length > 1) return void train();
  // What was trained on pictures that have gone goes too.
  for (const slot of [run, finished]) if (slot.value?.plan.source === "own") slot.replace(null);
  trouble.set(null);
});
