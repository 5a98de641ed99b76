// From dropped folders and chosen files to pictures.

import { ask } from "../../../core/api.js";

// Well inside the server's limits on one form, and small enough to report progress on.
const [BATCH_FILES, BATCH_BYTES] = [500, 24e6];
const LARGEST_FILE = 250 * 2 ** 20;

/** @param {File[]} files @returns {Found[]} */
export const chosenFiles = (files) =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Every file of a drop, those inside folders included. @param {DataTransfer} dropped */
export async function droppedFiles(dropped) {
  // The items can only be read before the drop's handler returns.
  const items = [...dropped.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const lists = items.map((item) =>
    item instanceof File ? chosenFiles([item]) : item ? walk(item) : [],
  );
  return (await Promise.all(lists)).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Found[]>} */
async function walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Promise<Found[]>[]} */
  const found = [];
  for (;;) {
    // Chromium gives a folder's entries a hundred at a time.
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return (await Promise.all(found)).flat();
    found.push(...entries.map(walk));
  }
}

/**
 * @param {Found[]} files @param {(done: number) => void} progress
 * @returns {Promise<Collection>}
 */
export async function readFiles(files, progress = () => {}, side = 16) {
  /** @type {Collection} */
  const all = { pictures: [], labels: [], names: [], skipped: [] };
  // In order of name, so that the same folder always gives the same split.
  const waiting = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  while (waiting.length) {
    const form = new FormData();
    let [count, bytes] = [0, 0];
    while (
      waiting.length &&
      count < BATCH_FILES &&
      (!count || bytes + waiting[0].file.size < BATCH_BYTES)
    ) {
      const [{ path, file }] = waiting.splice(0, 1);
      if (file.size > LARGEST_FILE)
        all.skipped.push({
          name: path,
          reason: "The file is larger than 250 MB. If it is a zip, unpack it and drop the folder.",
        });
      else {
        form.append("file", file, path);
        [count, bytes] = [count + 1, bytes + file.size];
      }
    }
    if (!count) break;
    const read = await ask(`collections?side=${side}`, form);
    all.pictures = all.pictures.concat(read.pictures.map((rows) => rows.flat()));
    all.labels = all.labels.concat(read.labels);
    all.names = all.names.concat(read.names);
    all.skipped = all.skipped.concat(read.skipped);
    progress(files.length - waiting.length);
  }
  return all;
}
