// Adding to someone's own pictures, and removing from them in a way that can be undone.

import { Signal } from "../../../core/signals.js";
import { train } from "./runs.js";
import { changeOwn, own, picked } from "./storage.js";
import { readFiles } from "./uploads.js";

const LOOSE = "It is in no folder, so it has no kind. Add it with a kind’s own button.";

/** What has been removed, latest last. */
export const removed = new Signal(/** @type {(Named & { kinds: string[] })[]} */ ([]));

/** The last folder or zip, if it was added to pictures that were already there. */
export const joined = new Signal(/** @type {Named | null} */ (null));

/** Tells one picture from all others. @param {Named} from @param {number} n */
export const identity = (from, n) =>
  JSON.stringify([from.labels[n], from.names[n], from.pictures[n]]);

/** @param {Named} from @param {(n: number) => unknown} wanted */
const only = (from, wanted) => picked(from, [...from.labels.keys()].filter(wanted));

/**
 * A file that is already there is not added twice.
 * @param {Collection} more
 * @param {string[]} kinds
 */
const addPictures = (more, kinds = []) =>
  changeOwn((kept) => {
    const present = new Set(kept.labels.map((_, n) => identity(kept, n)));
    const added = only(more, (n) => !present.has(identity(more, n)));
    return {
      ...kept,
      kinds: [...new Set([...kept.kinds, ...kinds, ...added.labels])],
      pictures: kept.pictures.concat(added.pictures),
      labels: kept.labels.concat(added.labels),
      names: kept.names.concat(added.names),
      skipped: more.skipped,
    };
  });

/**
 * Without a `kind`, each file's folder gives it one, and training starts at once.
 * @param {Figure} figure @param {Found[]} files @param {string} [kind]
 */
export async function addFiles(figure, files, kind) {
  const read = await readFiles(files, (done) =>
    figure.say(`Read ${done} of ${files.length} files…`),
  );
  const labels = read.labels.map((label) => kind ?? label);
  const loose = read.names.filter((_, n) => !labels[n]).map((name) => ({ name, reason: LOOSE }));
  const usable = only({ ...read, labels }, (n) => labels[n]);
  joined.set(
    kind === undefined && own.value?.labels.length && usable.labels.length ? usable : null,
  );
  await addPictures({ ...usable, skipped: [...read.skipped, ...loose] });
  if (kind === undefined && usable.labels.length) train();
}

/** @param {string} kind */
export const addKind = (kind) =>
  changeOwn((kept) => ({ ...kept, kinds: [...new Set([...kept.kinds, kind])] }));

/** Remove these kinds whole, and the picture with this `identity`. @param {string[]} kinds */
export const remove = (kinds, picture = "") =>
  changeOwn((kept) => {
    const goes = kept.labels.map(
      (label, n) => kinds.includes(label) || (picture && identity(kept, n) === picture),
    );
    removed.set([...removed.value, { ...only(kept, (n) => goes[n]), kinds }]);
    const staying = kept.kinds.filter((kind) => !kinds.includes(kind));
    return { ...kept, ...only(kept, (n) => !goes[n]), kinds: staying, skipped: [] };
  });

/** Remove everything but the last folder or zip. */
export async function keepOnlyJoined() {
  const latest = joined.value;
  if (!latest) return;
  joined.set(null);
  await remove(own.value?.kinds ?? []);
  await addPictures({ ...latest, skipped: [] });
  train();
}

export function putBack() {
  const back = removed.value[removed.value.length - 1];
  removed.set(removed.value.slice(0, -1));
  return addPictures({ ...back, skipped: [] }, back.kinds);
}
