// Someone's own pictures, kept by their browser and in step in all its tabs.

import { Signal } from "../../../core/signals.js";
import { resultOf, transact } from "./database.js";
import { hashOf } from "./pictures.js";

/** Two kinds wait to be filled, and go when a folder brings its own. */
export const STARTERS = ["Kind 1", "Kind 2"];

export const collection = new Signal(
  /** @type {{ kinds: string[], pictures: Kept[] } | undefined} */ (undefined),
);
/** Why the latest changes will not outlast this page, if they will not. */
export const unsaved = new Signal("");
/** Both by id. A deleted picture stays here, so that it can be put back. @type {Map<string, Content>} */
export const contents = new Map();
/** @type {Map<string, Packed>} */
export const packed = new Map();

/** As last read or written. @type {Index} */
let stored = { format: 2, kinds: STARTERS, entries: [] };
/** Changes that the browser has yet to accept. @type {((index: Index) => Index)[]} */
let pending = [];
let queue = Promise.resolve();
const otherTabs = new BroadcastChannel("picturespace:collection");

/** The first release kept grey pixels only, all in one record. @param {Index} index @param {Released} old */
function migrated(index, { kinds, pictures, labels, names, splits }) {
  const here = new Set(index.entries.map(({ id }) => id));
  const entries = pictures.map((grey, n) => {
    const hash = hashOf(grey);
    const id = `0-${String(n).padStart(6, "0")}-${hash}`;
    if (!contents.has(id)) contents.set(id, { image: null, grey, suits: "small" });
    return {
      id,
      name: names[n],
      kind: labels[n],
      split: splits?.[n] ?? null,
      recording: null,
      hash,
    };
  });
  const earlier = here.size || !kinds.length ? index.kinds : [];
  return {
    ...index,
    kinds: [...new Set([...earlier, ...kinds, ...labels])].filter(Boolean),
    entries: [...entries.filter(({ id }) => !here.has(id)), ...index.entries],
  };
}

const changed = () => pending.reduce((index, change) => change(index), stored);

/** Read what other tabs have done, and write the pending changes on top. @param {IDBObjectStore} store */
async function exchange(store) {
  /** @param {IDBValidKey} key */
  const get = (key) => resultOf(store.get(key));
  /** @type {[Index | undefined, Released | undefined]} */
  const [before, old] = await Promise.all([get("index"), get("own")]);
  const unread = before?.entries.filter(({ id }) => !contents.has(id)) ?? [];
  await Promise.all(
    unread.map(async ({ id }) => {
      const [content, vectors] = await Promise.all([get(["content", id]), get(["vectors", id])]);
      contents.set(id, content);
      if (vectors) packed.set(id, vectors);
    }),
  );
  stored = before ?? stored;
  if (old) stored = migrated(stored, old);
  const after = changed();
  if (!old && !pending.length) return after;

  const [had, has] = [before, after].map((index) => new Set(index?.entries.map(({ id }) => id)));
  store.delete("own");
  for (const id of [...had].filter((id) => !has.has(id))) {
    store.delete(["content", id]);
    store.delete(["vectors", id]);
  }
  for (const id of [...has].filter((id) => !had.has(id))) {
    store.put(contents.get(id), ["content", id]);
    store.put(packed.get(id), ["vectors", id]);
  }
  store.put(after, "index");
  return after;
}

let published = "";

/** The list of pictures stays the same object until one of them changes. @param {Index} index */
function publish({ kinds, entries }) {
  const [text, before] = [JSON.stringify(entries), collection.value];
  const same = before && text === published;
  if (same && JSON.stringify(kinds) === JSON.stringify(before.kinds)) return;
  published = text;
  const whole = (/** @type {Entry} */ entry) => ({ ...contents.get(entry.id), ...entry });
  collection.set({
    kinds,
    pictures: same ? before.pictures : /** @type {Kept[]} */ (entries.map(whole)),
  });
}

/**
 * A change that cannot be stored still shows, and is tried again with the next.
 * @param {(index: Index) => Index} [change] It may be called more than once.
 */
export function update(change) {
  queue = queue.then(async () => {
    if (change) pending.push(change);
    try {
      stored = await transact(exchange);
      if (pending.length) otherTabs.postMessage("changed");
      pending = [];
      unsaved.set("");
    } catch (error) {
      const full = /** @type {Error} */ (error)?.name === "QuotaExceededError";
      unsaved.set(
        full
          ? "This browser’s store is full, so a reload would lose your latest changes. Save the project, or delete some pictures."
          : "This browser will not store pictures, so a reload would lose them. Save the project.",
      );
    }
    publish(changed());
  });
  return queue;
}

/** Vectors can be made again, so it does no harm if they cannot be kept. @param {[string, Packed][]} made */
export function keepVectors(made) {
  for (const [id, vectors] of made) packed.set(id, { ...packed.get(id), ...vectors });
  /** @param {IDBObjectStore} store @param {string} id */
  const keep = async (store, id) =>
    (await resultOf(store.getKey(["content", id]))) && store.put(packed.get(id), ["vectors", id]);
  transact((store) => Promise.all(made.map(([id]) => keep(store, id)))).catch(() => {});
}

export const loaded = update();
otherTabs.onmessage = () => update();
// In Safari's back/forward cache a page misses those messages.
addEventListener("pageshow", ({ persisted }) => persisted && update());
addEventListener("beforeunload", (event) => pending.length && event.preventDefault());
