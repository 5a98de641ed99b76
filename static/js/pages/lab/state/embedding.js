// Filling in the vectors that the pictures lack, the quickest encoder's first.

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
const BATCH = { colours: 200, mobilenet: 32, dinov2: 8 };

export const embedding = new Signal(/** @type {Task?} */ (null));
export const stopped = new Signal(false);
export const embeddingTrouble = new Signal(/** @type {Trouble?} */ (null));
/** Set whenever every picture has gained another part. */
export const embedded = new Signal(0);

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

/** Give these pictures a part, if they lack it. @param {Kept[]} pictures @param {Part} part */
export async function fillIn(pictures, part) {
  const lacking = pictures.filter(({ id }) => !packed.get(id)?.[part]);
  for (let start = 0; start < lacking.length; start += BATCH[part]) {
    const batch = lacking.slice(start, start + BATCH[part]);
    const { vectors } = await embed(batch.map(fileOf), part);
    keepVectors(batch.map(({ id }, n) => [id, vectors[n]]));
  }
}

/** The first part that is wanted and that some pictures lack. */
function nextWork() {
  const [pictures = [], encoder] = [collection.value?.pictures, active.value];
  // While files are still being read, the server's time is better spent on that.
  const wanted = encoder && encoder !== "small" && !reading.value ? PARTS[encoder] : [];
  for (const part of /** @type {Part[]} */ (["colours", ...wanted])) {
    const lacking = pictures.filter(({ id }) => !packed.get(id)?.[part]);
    if (lacking.length) return { part, lacking, total: pictures.length };
  }
}

/** Two of these run at once, which keeps two of the server's cores busy. @param {Set<string>} taken */
async function worker(taken) {
  for (let work = nextWork(); work; work = nextWork()) {
    const { part, lacking, total } = work;
    embedding.set({ words: `${NAMES[part]} is looking`, done: total - lacking.length, total });
    const batch = lacking.filter(({ id }) => !taken.has(id)).slice(0, BATCH[part]);
    if (!batch.length || stopped.value || missing.value?.part === part) return;
    for (const { id } of batch) taken.add(id);
    await fillIn(batch, part);
    for (const { id } of batch) taken.delete(id);
    if (nextWork()?.part !== part) return embedded.set(embedded.value + 1);
  }
}

inBackground(
  [collection, reading, active, stopped, missing, embedded],
  async () => {
    const taken = new Set();
    const ends = await Promise.allSettled([worker(taken), worker(taken)]);
    const left = nextWork();
    const failed = ends.find((end) => end.status === "rejected");
    if (!left || failed || missing.value?.part === left.part) embedding.set(null);
    if (!left) stopped.value && stopped.set(false);
    if (failed && !missing.value) throw failed.reason;
  },
  embeddingTrouble,
);
