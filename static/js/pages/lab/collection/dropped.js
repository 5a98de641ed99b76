// The files of a drop or a choice, with their paths.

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
