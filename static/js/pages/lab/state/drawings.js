// A drawing as a file, like the pictures that it joins or that a network knows.

import { html } from "../../../core/dom.js";
import { sum } from "../../../core/numbers.js";
import { inkStrokes, PEN } from "../../../ui/pad/pad.js";
import { PAD } from "../../../ui/pad/strokes.js";

/** @param {Strokes} strokes @param {Paper} paper @returns {Promise<Blob>} */
export function drawnFile(strokes, paper) {
  const canvas = html("canvas", { width: PAD, height: PAD });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillRect(0, 0, PAD, PAD);
  inkStrokes(pen, strokes);
  if (paper === "light") {
    [pen.globalCompositeOperation, pen.fillStyle] = ["difference", "#fff"];
    pen.fillRect(0, 0, PAD, PAD);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/**
 * The paper of a kind's pictures, or for a new kind that of the others.
 * @param {Item[]} pictures @param {string} [kind] @returns {Paper}
 */
export function paperOf(pictures, kind) {
  const own = pictures.filter((picture) => picture.kind === kind);
  const judged = own.length ? own : pictures;
  const light = judged.filter(({ grey }) => grey[0] > sum(grey) / grey.length);
  return light.length > judged.length / 2 ? "light" : "dark";
}

/**
 * Centred, with the ink's longer side this share of the pad's.
 * @param {Strokes} strokes @param {number} extent @returns {Strokes}
 */
export function fitted(strokes, extent) {
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const [[left, right], [top, bottom]] = [xs, ys].map((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const scale = (extent * PAD - PEN) / Math.max(right - left, bottom - top, PEN);
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [
      PAD / 2 + scale * (x - (left + right) / 2),
      PAD / 2 + scale * (y - (top + bottom) / 2),
    ]),
  );
}
