// The one network that the workbench is about, whichever encoder it stands on.

import { Signal } from "../../../core/signals.js";
import { DISC, kindStyles } from "../../../draw/kinds.js";
import { missing } from "../../../state/weights.js";
import { collection } from "../collection/store.js";
import { derive } from "./background.js";
import { encoder, source } from "./choices.js";
import { inUse, isReader } from "./opened.js";

/** The encoder in use. It is undefined until the collection has been read. */
export const active = new Signal(/** @type {Encoder | undefined} */ (undefined));
derive(active, [source, encoder, collection, inUse, missing], () => {
  if (source.value !== "own") return "small";
  if (!collection.value || inUse.value === undefined) return undefined;
  if (inUse.value) return isReader(inUse.value.file) ? inUse.value.file.encoder : "small";
  return encoder.value === "auto" ? suitedTo(collection.value.pictures) : encoder.value;
});

/** The server has said what suits each picture, and the commonest answer wins if its weights can be had. @param {Kept[]} pictures */
function suitedTo(pictures) {
  const photographs = pictures.filter(({ suits }) => suits === "photo").length;
  if (2 * photographs < pictures.length) return "small";
  if (!missing.value) return "photo";
  return missing.value.part === "dinov2" ? "mobilenet" : "small";
}

/** Set by reader.js and small.js, which are fetched only when needed. */
export const readerModel = new Signal(/** @type {Model?} */ (null));
export const smallModel = new Signal(/** @type {Model?} */ (null));

export const model = new Signal(/** @type {Model?} */ (null));
derive(model, [source, active, readerModel, smallModel], () => {
  if (active.value === "small" && smallModel.value?.source === source.value)
    return smallModel.value;
  // Until the small network has been trained, the pictures are placed and read by their pixels.
  return source.value === "own" ? readerModel.value : null;
});

/** @type {KindStyle} */
const NO_KIND = { colour: "faint", path: DISC, hollow: true };

/** @param {string[]} kinds @param {number} [taught] Those from here on were withheld. */
export function stylesOf(kinds, taught) {
  const styles = new Map(kindStyles(kinds, taught).map((style) => [style.name, style]));
  return (/** @type {string} */ kind) => styles.get(kind) ?? NO_KIND;
}

/** Someone's own kinds keep their cards' colours everywhere. @param {string[]} [others] */
export function ownStyles(others = []) {
  const { kinds = [], pictures = [] } = collection.value ?? {};
  return stylesOf([...new Set([...(pictures.length ? kinds : []), ...others])]);
}
