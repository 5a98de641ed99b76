// IndexedDB, with promises. One store holds everything, under these keys:
//   "index"            the kinds, and each picture's name and kind
//   ["content", id]    a picture's pixels
//   ["vectors", id]    what the encoders made of it
//   ["note", name]     an opened network, the results of repeating, and a file of vectors
//   "own"              the first release's whole collection, until it has been migrated

const STORE = "collections";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const opening = indexedDB.open("picturespace", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return resultOf(opening);
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * All of `work` is stored or none of it, and no other tab comes between its steps.
 * @template T
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function transact(work) {
  database ??= open();
  const transaction = (await database).transaction(STORE, "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore(STORE)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, ended]);
  return result;
}

/** A note is undefined where the browser keeps nothing. @param {string} name */
export const readNote = (name) =>
  transact((store) => resultOf(store.get(["note", name]))).catch(() => undefined);

/** Whether it was kept. @param {string} name @param {unknown} value */
export const keepNote = (name, value) =>
  transact((store) => resultOf(store.put(value, ["note", name]))).then(Boolean, () => false);
