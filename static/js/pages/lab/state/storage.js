// Someone's own pictures, kept by their browser. The server keeps nothing.

import { Signal } from "../../../core/signals.js";

const FORMAT = 1;
const [STORE, KEY] = ["collections", "own"];

/** @type {Kept} */
const NOTHING = {
  format: FORMAT,
  kinds: [],
  pictures: [],
  labels: [],
  names: [],
  skipped: [],
};

export const own = new Signal(/** @type {Kept | undefined} */ (undefined));
/** Why the pictures will not outlast this page, if they will not. */
export const unsaved = new Signal("");

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("picturespace", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * Reads and writes in one transaction, so that two tabs cannot undo each other's work.
 * @param {(kept: Kept) => Kept} change @returns {Promise<Kept>}
 */
async function transact(change) {
  const transaction = (await database).transaction(STORE, "readwrite");
  const reading = transaction.objectStore(STORE).get(KEY);
  return new Promise((resolve, reject) => {
    let changed = NOTHING;
    reading.onsuccess = () => {
      const kept = reading.result ?? NOTHING;
      changed = change(kept);
      if (changed !== kept) transaction.objectStore(STORE).put(changed, KEY);
    };
    transaction.oncomplete = () => resolve(changed);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {(kept: Kept) => Kept} change */
export async function changeOwn(change) {
  try {
    if (!unsaved.value) return own.set(await transact(change));
  } catch (error) {
    unsaved.set(
      `This browser would not store the pictures, so a reload will lose them (${error}).`,
    );
  }
  own.set(change(own.value ?? NOTHING));
}

export const opened = changeOwn((kept) => kept);

/** @param {Named} from @param {number[]} places @returns {Required<Named>} */
export const picked = ({ pictures, labels, names, splits }, places) => ({
  pictures: places.map((n) => pictures[n]),
  labels: places.map((n) => labels[n]),
  names: places.map((n) => names[n]),
  splits: places.map((n) => splits?.[n] ?? null),
});

/** The same pictures with nothing else, as the API takes them. @param {Named} named */
export const everyPicture = (named) => picked(named, [...named.labels.keys()]);
