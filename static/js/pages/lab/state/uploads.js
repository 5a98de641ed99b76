// From dropped folders and chosen files to pictures.

import { ask } from "../../../core/api.js";

// Well inside the server's limits on one form, and small enough to report progress on.
const [BATCH_FILES, BATCH_BYTES] = [500, 24e6];
const LARGEST_FILE = 250 * 2 ** 20;
const TOO_LARGE = "The file is larger than 250 MB. If it is a zip, unpack it and drop the folder.";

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
 * The pictures in these files, with their paths but no kinds yet.
 * @param {Found[]} files @param {(done: number) => void} progress
 */
export async function readPictures(files, progress = () => {}, side = 16) {
  const tooLarge = files.filter(({ file }) => file.size > LARGEST_FILE);
  /** @type {Answers["collections?"][]} */
  const answers = [];
  let done = tooLarge.length;
  for (const batch of batches(files.filter(({ file }) => file.size <= LARGEST_FILE))) {
    const form = new FormData();
    for (const { path, file } of batch) form.append("file", file, path);
    answers.push(await ask(`collections?side=${side}&batch=true`, form));
    done += batch.length;
    progress(done);
  }
  return {
    pictures: answers.flatMap(({ pictures }) => pictures.map((rows) => rows.flat())),
    paths: answers.flatMap(({ paths }) => paths),
    tables: answers.flatMap(({ tables }) => tables),
    notes: answers.flatMap(({ notes }) => notes),
    skipped: [
      ...tooLarge.map(({ path }) => ({ name: path, reason: TOO_LARGE })),
      ...answers.flatMap(({ skipped }) => skipped),
    ],
  };
}

/**
 * The kinds are worked out last, since no one batch sees all the paths.
 * @param {Found[]} files @param {(done: number) => void} progress
 * @returns {Promise<Collection & { layout: string }>}
 */
export async function readCollection(files, progress) {
  const { pictures, paths, tables, notes, skipped } = await readPictures(files, progress);
  const found = await ask("layout", { paths, tables });
  return {
    ...found,
    pictures: found.kept.map((n) => pictures[n]),
    skipped: [...skipped, ...found.skipped],
    layout: [found.layout, ...notes].join(" "),
  };
}

/** In order of path. @param {Found[]} files */
function* batches(files) {
  /** @type {Found[]} */
  let batch = [];
  let bytes = 0;
  for (const found of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    if (batch.length === BATCH_FILES || (batch.length && bytes + found.file.size > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(found);
    bytes += found.file.size;
  }
  if (batch.length) yield batch;
}
