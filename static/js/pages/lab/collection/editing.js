// Every change to the collection. Each can be undone, whatever another tab has done since.

import { counted } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { hashOf } from "./pictures.js";
import { contents, packed, STARTERS, update } from "./store.js";

/**
 * What a change replaced. An entry is null if the change added it.
 * @typedef {{ words: string, entries: Map<string, Entry?>, before?: string[], after?: string[] }} Step
 */

/** Latest last. */
export const steps = new Signal(/** @type {Step[]} */ ([]));

/** Several changes that are given one step are undone together. @returns {Step} */
export const newStep = (words = "") => ({ words, entries: new Map() });

/** @param {string[]} kinds @param {Entry[]} entries */
const withUsed = (kinds, entries) =>
  [...new Set([...kinds, ...entries.map(({ kind }) => kind)])].filter(Boolean);

/** @param {Step} step @param {(index: Index) => Partial<Index>} change */
async function edit(step, change) {
  await update((before) => {
    const { kinds, entries } = { ...before, ...change(before) };
    const [had, has] = [before.entries, entries].map((all) => new Map(all.map((e) => [e.id, e])));
    for (const id of new Set([...had.keys(), ...has.keys()])) {
      if (had.get(id) !== has.get(id) && !step.entries.has(id))
        step.entries.set(id, had.get(id) ?? null);
    }
    step.before ??= before.kinds;
    step.after = withUsed(kinds, entries);
    return { ...before, kinds: step.after, entries };
  });
  if (step.entries.size || String(step.before) !== String(step.after))
    steps.set([...steps.value.filter((other) => other !== step), step]);
}

export async function undo() {
  const step = steps.value.at(-1);
  if (step) await takeBack(step);
}

/** @param {Step} step */
export async function takeBack(step) {
  steps.set(steps.value.filter((other) => other !== step));
  const { entries: replaced, before = [], after = [] } = step;
  await update((now) => {
    const entries = [
      ...now.entries.filter(({ id }) => !replaced.has(id)),
      ...[...replaced.values()].flatMap((entry) => entry ?? []),
    ].sort((a, b) => (a.id < b.id ? -1 : 1));
    const kinds = [
      ...before.filter((kind) => now.kinds.includes(kind) || !after.includes(kind)),
      ...now.kinds.filter((kind) => !after.includes(kind)),
    ];
    return { ...now, kinds: withUsed(kinds, entries), entries };
  });
}

let made = 0;
const newId = () =>
  [Date.now(), 1e6 + made++, Math.floor(1e9 * Math.random())].map((n) => n.toString(36)).join("-");

/**
 * A picture that its kind already has is not added again, whatever its name. Gives how many were.
 * @param {Incoming[]} pictures @param {Step} step
 * @param {{ kinds?: string[], replace?: boolean }} [folder] Given if they come with their own kinds.
 */
export async function addPictures(pictures, step, folder) {
  const incoming = pictures.map(({ image, grey, suits, vectors, ...about }) => {
    const id = newId();
    contents.set(id, { image, grey, suits });
    packed.set(id, vectors);
    return { ...about, id, hash: hashOf(grey) };
  });
  let repeated = 0;
  await edit(step, (index) => {
    const { kinds, entries: earlier } = folder?.replace ? { kinds: [], entries: [] } : index;
    const entries = new Set(earlier);
    const known = new Map(earlier.map((entry) => [`${entry.hash} ${entry.kind}`, entry]));
    const withKinds = new Set(earlier.filter(({ kind }) => kind).map(({ hash }) => hash));
    repeated = 0;
    for (const entry of incoming) {
      const twin = known.get(`${entry.hash} ${entry.kind}`);
      // A twin gives way only to gain colour, or a place among the test pictures.
      const gains =
        (twin && !contents.get(twin.id)?.image && contents.get(entry.id)?.image) ||
        (entry.split && twin?.split !== "test" && twin?.split !== entry.split);
      const isRepeat = twin || (!entry.kind && withKinds.has(entry.hash));
      if (isRepeat) repeated++;
      if (isRepeat && !(twin && gains)) continue;
      const added = { ...entry, split: twin?.split === "test" ? twin.split : entry.split };
      entries.delete(twin ?? known.get(`${entry.hash} `) ?? added); // one with no kind gains this
      entries.add(added);
      known.set(`${entry.hash} ${entry.kind}`, added);
    }
    const unused = folder && incoming.some(({ kind }) => kind) ? STARTERS : [];
    const used = withUsed([], [...entries]);
    const staying = kinds.filter((kind) => !unused.includes(kind) || used.includes(kind));
    return { kinds: [...staying, ...(folder?.kinds ?? [])], entries: [...entries] };
  });
  return repeated;
}

/** Gives the name that it took. */
export async function addKind() {
  let name = "";
  await edit(newStep("Added a kind"), ({ kinds }) => {
    let number = kinds.length + 1;
    while (kinds.includes(`Kind ${number}`)) number++;
    name = `Kind ${number}`;
    return { kinds: [...kinds, name] };
  });
  return name;
}

/** Giving a kind another's name merges the two. @param {string} from @param {string} to */
export function renameKind(from, to) {
  const step = newStep();
  return edit(step, ({ kinds, entries }) => {
    const merges = kinds.includes(to);
    step.words = merges ? `Merged “${from}” into “${to}”` : `Renamed “${from}” to “${to}”`;
    return {
      kinds: kinds.flatMap((kind) => (kind !== from ? kind : merges ? [] : to)),
      entries: entries.map((entry) => (entry.kind === from ? { ...entry, kind: to } : entry)),
    };
  });
}

/** With its pictures. @param {string} gone */
export const deleteKind = (gone) =>
  edit(newStep(`Deleted “${gone || "No kind"}”`), ({ kinds, entries }) => ({
    kinds: kinds.filter((kind) => kind !== gone),
    entries: entries.filter(({ kind }) => kind !== gone),
  }));

/** @param {Set<string>} ids @param {string} kind */
export const movePictures = (ids, kind) =>
  edit(newStep(`Moved ${counted(ids.size, "picture")} to “${kind}”`), ({ entries }) => ({
    entries: entries.map((entry) => (ids.has(entry.id) ? { ...entry, kind } : entry)),
  }));

/** @param {Set<string>} ids */
export const deletePictures = (ids) =>
  edit(newStep(`Deleted ${counted(ids.size, "picture")}`), ({ entries }) => ({
    entries: entries.filter(({ id }) => !ids.has(id)),
  }));

export const deleteAll = () =>
  edit(newStep("Deleted everything"), () => ({ kinds: STARTERS, entries: [] }));
