// Drawings and bitmaps as short text, for links.

import { range } from "../../core/numbers.js";
import { pack, packWide, unpack, unpackWide } from "../../core/settings.js";

/** The pad's side, in the units that strokes are kept in. */
export const PAD = 256;
/** How far outside the pad a stroke is followed. Two characters hold twice this. */
export const BEYOND = 2048;

/** @param {Strokes} strokes */
export const writeStrokes = (strokes) =>
  strokes.map((stroke) => packWide(stroke.flat().map((n) => n + BEYOND))).join(".");

/** @param {string} text @returns {Strokes | undefined} */
export function readStrokes(text) {
  const strokes = text ? text.split(".") : [];
  if (strokes.some((stroke) => !/^[\w-]+$/.test(stroke) || stroke.length % 4)) return;
  return strokes
    .map(unpackWide)
    .map((flat) =>
      range(flat.length / 2).map((n) => [flat[2 * n] - BEYOND, flat[2 * n + 1] - BEYOND]),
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
