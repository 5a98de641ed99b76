// Where dropped and pasted files go, by what they are and where they land.

import { all } from "../../../core/dom.js";
import { addFolder, addToKind } from "../collection/adding.js";
import { announce } from "../collection/arrivals.js";
import { readOne } from "../collection/reading.js";
import { holdVectors } from "../exploring/dropped.js";
import { showsVectors } from "../state/choices.js";
import { model } from "../state/model.js";
import { openFile } from "../state/opened.js";
import { tried, tryOut } from "../state/tried.js";

let latest = 0;
tried.watch(() => latest++);

/** A large file may be read after a later, smaller one, or once a drawing is being tried. @param {Found} found */
export async function tryFile(found) {
  const turn = ++latest;
  const { image, grey } = await readOne(found);
  if (turn === latest) tryOut({ picture: { id: "", name: found.path, kind: "", image, grey } });
}

/** @param {Found[]} files @param {Element} target For a paste, what has the keyboard's focus. */
export function takeFiles(files, target) {
  const card = /** @type {KindCard?} */ (target.closest?.(".kind"));
  const only = files.length === 1 ? files[0] : null;
  if (only && /\.json$/i.test(only.path)) return open(only);
  if (showsVectors.value || holdVectors(files))
    return import("../exploring/vectors.js").then(({ takeVectors }) => takeVectors(files));
  if (card?.kind) return addToKind(files, () => card.kind);
  const trying = /** @type {Figure | undefined} */ (all("#new-picture")[0]);
  const isForTrying =
    trying?.contains(target) || (only && model.value?.file && !target.closest?.("#source"));
  const picture = files.find(({ path }) => !/\.(zip|tm)$/i.test(path));
  if (!trying || !isForTrying || !picture) {
    document.getElementById("source")?.scrollIntoView({ block: "nearest" });
    return addFolder(files);
  }
  trying.scrollIntoView({ block: "nearest" });
  trying.attempt(() => tryFile(picture));
}

/** @param {Found} found */
export const open = (found) =>
  openFile(found.file, found.path).catch((error) =>
    announce({ state: "failed", note: error.message, retry: () => open(found) }),
  );
