// From files to the collection. A folder is shown first, unless there is nothing for it to join.

import { send } from "../../../core/api.js";
import { counted, whole } from "../../../core/numbers.js";
import { chooseSource } from "../state/choices.js";
import { announce, dismiss } from "./arrivals.js";
import { addPictures, newStep } from "./editing.js";
import { Joining } from "./joining.js";
import { askToKeep } from "./keeping.js";
import { adoptNetwork, kindsOf, unpacked } from "./project.js";
import { Import } from "./reading.js";
import { collection, loaded } from "./store.js";

const SHOWN_WHILE_READING = 6;
const STOP = new Error("It was stopped.");

/** @param {number} added @param {number} repeated */
const addedWords = (added, repeated) =>
  `Added ${counted(added, "picture")}.` +
  (repeated ? ` ${whole(repeated)} ${repeated > 1 ? "were" : "was"} already here.` : "");

/**
 * Reads the files with progress and a Stop. What was read before a stop or a failure is kept.
 * @param {Found[]} files @param {() => void} retry @param {(read: Import) => unknown} [meanwhile]
 */
async function read(files, retry, meanwhile) {
  const [found, stopping] = [new Import(files), new AbortController()];
  /** @returns {Arrival} */
  const progress = () => ({
    state: "reading",
    done: found.done,
    total: found.total,
    latest: [...found.pictures.values()].slice(-SHOWN_WHILE_READING),
    stop: () => stopping.abort(STOP),
  });
  const arrival = announce(progress());
  let note = "";
  try {
    await found.run(stopping, () => {
      arrival.set(progress());
      return meanwhile?.(found);
    });
  } catch (error) {
    if (error === STOP) note = `Stopped after ${whole(found.done)} of ${whole(found.total)}. `;
    else announce({ state: "failed", note: /** @type {Error} */ (error).message, retry });
    if (!found.pictures.size) return dismiss(arrival);
  }
  return { found, arrival, note };
}

/**
 * @param {Found[]} files @param {() => string} kindNow It may be renamed while they are read.
 * @param {string?} [recording] Given for the frames of one recording.
 */
export async function addToKind(files, kindNow, recording = null) {
  const done = await read(files, () => addToKind(files, kindNow, recording));
  if (!done) return;
  const { found, arrival, note } = done;
  const kind = kindNow();
  for (const { path } of found.openings.flatMap(({ tables }) => tables))
    found.skipped.push({ name: path, reason: "The file is not an image." });
  const pictures = [...found.pictures.values()]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((picture) => ({ ...picture, kind, recording }));
  const repeated = await addPictures(pictures, newStep(`Added pictures to “${kind}”`));
  askToKeep();
  // The new thumbnails say enough, unless something was left out.
  if (!repeated && !found.skipped.length && !note) return dismiss(arrival);
  const batch = { pictures, layout: "", skipped: found.skipped };
  arrival.set({
    state: "added",
    batch,
    note: note + addedWords(pictures.length - repeated, repeated),
  });
}

/** Their kinds come from their folders, their names or a table. @param {Found[]} files */
export async function addFolder(files, credit = "") {
  chooseSource("own");
  await loaded;
  const [isFirst, joining] = [!collection.value?.pictures.length, new Joining()];
  const retry = () => addFolder(files, credit);
  const done = await read(files, retry, (found) => isFirst && joining.meanwhile(found));
  if (!done) return;
  const { found, arrival, note } = done;
  try {
    const batch = unpacked(found, await found.laidOut());
    if (credit) batch.layout = credit;
    await joining.reconsider(batch);
    const hasKinds = batch.project || batch.pictures.some(({ kind }) => kind);
    if (batch.pictures.length && !(isFirst && hasKinds))
      return arrival.set({ state: "waiting", batch, note });
    await joining.add(batch);
    const { joined, repeated } = joining;
    await finish(arrival, batch, note + addedWords(joined.size - repeated, repeated));
  } catch (error) {
    arrival.set({ state: "failed", note: /** @type {Error} */ (error).message, retry });
  }
}

/**
 * Let in what was waiting: beside the rest, in their place, or all into one kind.
 * @param {Signal<Arrival>} arrival @param {Batch} batch
 * @param {{ replace?: boolean, kind?: string }} how
 */
export async function admit(arrival, batch, { replace, kind }) {
  const pictures = batch.pictures.map((picture) => ({ ...picture, kind: kind ?? picture.kind }));
  const step = newStep(replace ? "Replaced the pictures" : "Added pictures");
  const folder = { kinds: batch.project ? kindsOf(batch.project) : [], replace };
  arrival.set({ state: "added", batch, note: "Adding…" });
  const repeated = await addPictures(pictures, step, kind ? undefined : folder);
  const told = kind ? { ...batch, layout: "" } : batch;
  await finish(arrival, told, addedWords(pictures.length - repeated, repeated));
}

/** @param {Signal<Arrival>} arrival @param {Batch} batch @param {string} note */
async function finish(arrival, batch, note) {
  askToKeep();
  const trouble = batch.project ? await adoptNetwork(batch.project) : "";
  arrival.set({ state: "added", batch, note: note + trouble });
}

/** The photographs that come with the site. */
export async function addSupplied() {
  /** @type {[Answers["photographs"], Blob]} */
  const [{ note }, file] = await Promise.all([
    send("photographs").then((response) => response.json()),
    send("photographs/crops").then((response) => response.blob()),
  ]);
  addFolder([{ path: "photographs.zip", file }], note);
}
