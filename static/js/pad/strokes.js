// Drawings and bitmaps as short text, for links.

import { range } from "../lib/numbers.js";
import { pack, unpack } from "../lib/settings.js";

/** The pad's side, in the units that strokes are kept in. */
export const PAD = 256;
/** How far outside the pad a stroke is followed. Two characters hold twice this. */
export const BEYOND = 2048;

/** @param {Strokes} strokes */
export const writeStrokes = (strokes) =>
  strokes
    .map((stroke) => pack(stroke.flat().flatMap((n) => [(n + BEYOND) >> 6, (n + BEYOND) & 63])))
    .join(".");

/** @param {string} text @returns {Strokes | undefined} */
export function readStrokes(text) {
  const strokes = text ? text.split(".") : [];
  if (strokes.some((stroke) => !/^[\w-]+$/.test(stroke) || stroke.length % 4)) return;
  return strokes.map(unpack).map((digits) =>
    range(digits.length / 4).map((n) => {
      const [a, b, c, d] = digits.slice(4 * n, 4 * n + 4);
      return [64 * a + b - BEYOND, 64 * c + d - BEYOND];
    }),
  );
}

/** Four pixels to a character. @param {number[]} bitmap */
export const writeBitmap = (bitmap) =>
  pack(range(256).map((n) => bitmap.slice(4 * n, 4 * n + 4).reduce((bits, bit) => 2 * bits + bit)));

/** @param {string} text */
export const readBitmap = (text) =>
  /^[A-P]{256}$/.test(text)
    ? unpack(text).flatMap((bits) => [3, 2, 1, 0].map((place) => (bits >> place) & 1))
    : undefined;
