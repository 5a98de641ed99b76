// Adding to someone's own pictures, and removing from them in a way that can be undone.

import { Signal } from "../../../core/signals.js";
import { train } from "./runs.js";
import { changeOwn, everyPicture, own, picked } from "./storage.js";
import { readCollection, readPictures } from "./uploads.js";

const NO_ARRIVAL = { repeated: 0, layout: "" };
/** How the last files were read, and how many of their pictures were already here. */
export const arrival = new Signal(NO_ARRIVAL);

/** What has been removed, latest last. */
export const removed = new Signal(/** @type {(Named & { kinds: string[] })[]} */ ([]));

/** The last folder or zip, if it was added to pictures that were already there. */
export const joined = new Signal(/** @type {(Named & { added: number }) | null} */ (null));

/** Tells one picture from all others. @param {Named} from @param {number} n */
export const identity = (from, n) =>
  JSON.stringify([from.labels[n], from.names[n], from.pictures[n]]);

/** @param {Named} from @param {(n: number) => unknown} wanted */
const only = (from, wanted) => picked(from, [...from.labels.keys()].filter(wanted));

/**
 * A picture that its kind already has is not added again, whatever its name. Gives how many were.
 * @param {Collection} more
 * @param {string[]} kinds
 */
async function addPictures(more, kinds = []) {
  let repeated = 0;
  await changeOwn((kept) => {
    const all = everyPicture(kept);
    const places = new Map(all.labels.map((label, n) => [`${all.pictures[n]} ${label}`, n]));
    const withKinds = new Set(all.pictures.filter((_, n) => all.labels[n]).map(String));
    repeated = 0;
    more.labels.forEach((label, n) => {
      const [pixels, side] = [String(more.pictures[n]), more.splits?.[n] ?? null];
      const twin = places.get(`${pixels} ${label}`);
      if (twin !== undefined || (!label && withKinds.has(pixels))) {
        if (twin !== undefined && all.splits[twin] !== "test")
          all.splits[twin] = side ?? all.splits[twin];
        repeated++;
        return;
      }
      // A picture that had no kind gains this one.
      const at = places.get(`${pixels} `) ?? all.labels.length;
      places.delete(`${pixels} `);
      places.set(`${pixels} ${label}`, at);
      [all.pictures[at], all.labels[at]] = [more.pictures[n], label];
      [all.names[at], all.splits[at]] = [more.names[n], side];
    });
    const named = [...kept.kinds, ...kinds, ...more.labels].filter(Boolean);
    return { ...kept, ...all, kinds: [...new Set(named)], skipped: more.skipped };
  });
  return repeated;
}

/**
 * Without a `kind`, the files' layout gives each one, and training starts at once.
 * @param {Figure} figure @param {Found[]} files @param {string} [kind]
 */
export async function addFiles(figure, files, kind) {
  /** @param {number} done */
  const progress = (done) => figure.say(`Read ${done} of ${files.length} files…`);
  if (kind !== undefined) {
    const { pictures, paths, skipped } = await readPictures(files, progress);
    const more = { pictures, labels: paths.map(() => kind), names: paths, skipped };
    joined.set(null);
    return arrival.set({ repeated: await addPictures(more), layout: "" });
  }
  const read = await readCollection(files, progress);
  const before = own.value?.labels.length ?? 0;
  const repeated = await addPictures(read);
  const added = read.labels.length - repeated;
  joined.set(before && read.labels.length ? { ...read, added } : null);
  arrival.set({ repeated, layout: read.layout });
  if (read.labels.some(Boolean) && new Set(own.value?.labels.filter(Boolean)).size > 1) train();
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
    arrival.set(NO_ARRIVAL);
    removed.set([...removed.value, { ...only(kept, (n) => goes[n]), kinds }]);
    const staying = kept.kinds.filter((kind) => !kinds.includes(kind));
    return { ...kept, ...only(kept, (n) => !goes[n]), kinds: staying, skipped: [] };
  });

export const removeAll = () => remove([...(own.value?.kinds ?? []), ""]);

/** Remove everything but the last folder or zip. */
export async function keepOnlyJoined() {
  const latest = joined.value;
  if (!latest) return;
  joined.set(null);
  await removeAll();
  await addPictures({ ...latest, skipped: [] });
  train();
}

export function putBack() {
  const back = removed.value[removed.value.length - 1];
  removed.set(removed.value.slice(0, -1));
  return addPictures({ ...back, skipped: [] }, back.kinds);
}
