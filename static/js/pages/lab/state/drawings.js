// Making a drawing or a file into a picture like those that it joins, or that a network knows.

import { ask } from "../../../core/api.js";
import { html } from "../../../core/dom.js";
import { sum } from "../../../core/numbers.js";
import { BACKGROUND, LIT } from "../../../state/picture.js";
import { countBlocks } from "../../../ui/pad/blocks.js";
import { inkStrokes, PEN } from "../../../ui/pad/pad.js";
import { prepare } from "../../../ui/pad/prepare.js";
import { PAD } from "../../../ui/pad/strokes.js";
import { readPictures } from "./uploads.js";

const SHAPE_EXTENT = 9 / 16; // the shapes are 6 to 11 pixels across

/** @param {Strokes} strokes @param {Paper} paper @returns {Promise<Found>} */
export async function drawnFile(strokes, paper) {
  const canvas = html("canvas", { width: PAD, height: PAD });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillRect(0, 0, PAD, PAD);
  inkStrokes(pen, strokes);
  if (paper === "light") {
    [pen.globalCompositeOperation, pen.fillStyle] = ["difference", "#fff"];
    pen.fillRect(0, 0, PAD, PAD);
  }
  const file = await new Promise((resolve) => canvas.toBlob(resolve));
  return { path: "drawing.png", file };
}

/**
 * The paper of a kind's pictures, or for a new kind that of the others.
 * @param {Named} named @param {string} kind @returns {Paper}
 */
export function paperOf({ pictures, labels }, kind) {
  const own = labels.includes(kind) ? pictures.filter((_, n) => labels[n] === kind) : pictures;
  const light = own.filter((values) => values[0] > sum(values) / values.length);
  return light.length > own.length / 2 ? "light" : "dark";
}

/**
 * Only the network's file decides how, so a drawing reads the same in every browser.
 * @param {Strokes | File} given @param {NetworkFile} file
 * @param {Paper} paper For a file that does not record its own.
 * @returns {Promise<number[]>}
 */
export async function pictureFor(given, { trained_on, preparation }, paper) {
  if (trained_on === "digits") return (await digitCounts(given)).map((count) => count / 16);
  if (given instanceof File) return read({ path: given.name, file: given }, preparation.side);
  if (trained_on === "shapes") {
    const values = await read(await drawnFile(fitted(given, SHAPE_EXTENT), "dark"));
    return values.map((ink) => BACKGROUND + (LIT - BACKGROUND) * ink);
  }
  const strokes = preparation.extent ? fitted(given, preparation.extent) : given;
  return read(await drawnFile(strokes, preparation.paper ?? paper), preparation.side);
}

/** @param {Strokes | File} given */
async function digitCounts(given) {
  if (!(given instanceof File)) return countBlocks(prepare(given));
  const form = new FormData();
  form.append("file", given);
  return (await ask("digits/from-image", form)).counts;
}

/** @param {Found} found @param {number} [side] */
async function read(found, side) {
  const { pictures, skipped } = await readPictures([found], undefined, side);
  if (!pictures.length) throw new Error(skipped[0]?.reason ?? "That file holds no picture.");
  return pictures[0];
}

/**
 * Centred, with the ink's longer side this share of the pad's.
 * @param {Strokes} strokes @param {number} extent @returns {Strokes}
 */
function fitted(strokes, extent) {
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
