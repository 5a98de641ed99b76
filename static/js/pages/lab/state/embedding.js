// Filling in the vectors that the pictures lack, in the order that gives a reader soonest.

import { ask } from "../../../core/api.js";
import { Signal } from "../../../core/signals.js";
import { missing, NAMES, needWeights } from "../../../state/weights.js";
import { reading } from "../collection/arrivals.js";
import { fileOf } from "../collection/pictures.js";
import { collection, keepVectors, packed } from "../collection/store.js";
import { inBackground } from "./background.js";
import { active } from "./model.js";
import { PARTS } from "./vectors.js";

/** Pictures a request: under a second's work, so that progress shows and Stop is prompt. */
const BATCH = { colours: 200, mobilenet: 32, dinov2: 12 };

export const embedding = new Signal(/** @type {Task?} */ (null));
export const stopped = new Signal(false);
export const embeddingTrouble = new Signal(/** @type {Trouble?} */ (null));
/** Set whenever a step ends: the pictures that teach, or those that test, have gained a part. */
export const embedded = new Signal(0);
/** Whether a reader is being fitted. */
export const fitting = new Signal(false);

/** In the order sent. @param {Blob[]} files @param {Frozen} encoder */
export async function embed(files, encoder, live = false) {
  for (const part of PARTS[encoder]) await needWeights(part);
  const form = new FormData();
  for (const file of files) form.append("file", file);
  const answer = await ask(`embeddings/packed?encoder=${encoder}${live ? "&live=true" : ""}`, form);
  const parts = PARTS[answer.encoder];
  /** @type {Packed[]} */
  const vectors = files.map((_, n) =>
    Object.fromEntries(parts.map((part) => [part, answer.vectors[part]?.[n]])),
  );
  return { encoder: answer.encoder, vectors };
}

/** @param {Kept[]} pictures @param {Part} part */
const lacking = (pictures, part) => pictures.filter(({ id }) => !packed.get(id)?.[part]);

/** Give these pictures a part, if they lack it. @param {Kept[]} pictures @param {Part} part */
export async function fillIn(pictures, part) {
  const left = lacking(pictures, part);
  while (left.length) {
    const batch = left.splice(0, BATCH[part]);
    const { vectors } = await embed(batch.map(fileOf), part);
    keepVectors(batch.map(({ id }, n) => [id, vectors[n]]));
  }
}

/** Those that a reader needs, and those that only test it: the test side of a split. @param {Kept[]} pictures */
export function sidesOf(pictures) {
  const taught = new Set(pictures.filter(({ split }) => split !== "test").map(({ kind }) => kind));
  const onlyTests = (/** @type {Kept} */ { kind, split }) => split === "test" && taught.has(kind);
  return { teach: pictures.filter((each) => !onlyTests(each)), test: pictures.filter(onlyTests) };
}

/** The pretrained parts to work on, quickest first, as far as their weights can be had. */
function wantedParts() {
  const encoder = active.value;
  // While files are still being read, the server's time is better spent on that.
  const parts = encoder && encoder !== "small" && !reading.value ? PARTS[encoder] : [];
  const blocked = missing.value ? parts.indexOf(missing.value.part) : -1;
  return blocked < 0 ? parts : parts.slice(0, blocked);
}

/** What is left to do, in order. */
function stepsLeft() {
  const all = collection.value?.pictures ?? [];
  const [{ teach, test }, parts] = [sidesOf(all), wantedParts()];
  /** @param {Part} part @param {Kept[]} pictures */
  const step = (part, pictures) => {
    const onlyTests = pictures === test;
    const words = NAMES[part] + (onlyTests ? " sees the test pictures" : " is looking");
    return { part, onlyTests, words, total: pictures.length, left: lacking(pictures, part) };
  };
  const steps = [teach, test].flatMap((side) => parts.map((part) => step(part, side)));
  return [step("colours", all), ...steps].filter(({ left }) => left.length);
}

/**
 * Two of these run at once, so that the server never waits for a request.
 * @param {{ sent: Set<string>, failed: boolean }} shared
 */
async function worker(shared) {
  for (let steps = stepsLeft(); steps.length && !shared.failed; steps = stepsLeft()) {
    const [{ words, total, left, part }] = steps;
    embedding.set({ words, total, done: total - left.length });
    if (stopped.value) return;
    await needWeights(part); // so that only one download runs at a time
    /** @param {(typeof steps)[number]} step */
    const unsent = (step) => step.left.filter(({ id }) => !shared.sent.has(step.part + id));
    const step = steps.find((each) => unsent(each).length);
    // The test pictures must not hold up the reader's fitting.
    if (!step || (step.onlyTests && (fitting.value || !steps[0].onlyTests))) return;
    const batch = unsent(step).slice(0, BATCH[step.part]);
    for (const { id } of batch) shared.sent.add(step.part + id);
    await fillIn(batch, step.part);
    // Asked afresh, as the pictures that were still to do may have been deleted meanwhile.
    if (!stepsLeft().some(({ words }) => words === step.words)) embedded.set(embedded.value + 1);
  }
}

/** So that the first batch can go the moment that the reading ends. A failure is met again then. */
function askAhead() {
  const encoder = active.value;
  if (!reading.value || missing.value || !collection.value?.pictures.length) return;
  if (encoder && encoder !== "small") needWeights(PARTS[encoder][0]).catch(() => {});
}

inBackground(
  [collection, reading, active, stopped, missing, fitting],
  async () => {
    askAhead();
    const shared = { sent: new Set(), failed: false };
    const work = () =>
      worker(shared).catch((error) => {
        shared.failed = true;
        return error;
      });
    const error = (await Promise.all([work(), work()])).find(Boolean);
    const isDone = !stepsLeft().length;
    if (isDone || error) embedding.set(null);
    if (isDone && stopped.value) stopped.set(false);
    if (error && !missing.value) throw error;
  },
  embeddingTrouble,
);
