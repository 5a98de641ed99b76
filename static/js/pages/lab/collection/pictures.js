// A picture in the forms that the page needs: as a URL, as a file, and as a short hash.

import { pixels } from "../../../draw/pixels.js";

/** @type {WeakMap<number[], string>} */
const greyImages = new WeakMap();

/** A data: URL, made from the grey pixels where there is no other. @param {Pick<Item, "image" | "grey">} picture */
export function imageOf({ image, grey }) {
  if (!image && !greyImages.has(grey)) greyImages.set(grey, pixels().show(grey).toDataURL());
  return image ?? String(greyImages.get(grey));
}

/** @param {string} text In base64. */
export function bytesOf(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = binary.charCodeAt(n);
  return bytes;
}

/** Making a Blob waits on another process, so each is made once. @type {WeakMap<number[], Blob>} */
const files = new WeakMap();

/** @param {Pick<Item, "image" | "grey">} picture */
export function fileOf(picture) {
  const file = files.get(picture.grey) ?? new Blob([bytesOf(imageOf(picture).split(",")[1])]);
  files.set(picture.grey, file);
  return file;
}

/** Two 32-bit FNV hashes of the levels, to four decimals. @param {number[]} grey */
export function hashOf(grey) {
  const hashes = [0x01000193, 0x5bd1e995].map((prime) =>
    grey.reduce((hash, level) => Math.imul(hash ^ Math.round(1e4 * level), prime), 0x811c9dc5),
  );
  return hashes.map((hash) => (hash >>> 0).toString(36)).join("-");
}

/**
 * Those of each kind, in order.
 * @template {{ kind: string }} P
 * @param {P[]} pictures @param {string[]} kinds Listed first, even if empty.
 */
export function byKind(pictures, kinds = []) {
  const groups = new Map(kinds.map((kind) => [kind, /** @type {P[]} */ ([])]));
  for (const picture of pictures) {
    if (!groups.get(picture.kind)?.push(picture)) groups.set(picture.kind, [picture]);
  }
  return groups;
}
