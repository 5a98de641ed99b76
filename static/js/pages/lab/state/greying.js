// Making whatever is tried into the grey pixels that a small network takes.

import { ask } from "../../../core/api.js";
import { Signal } from "../../../core/signals.js";
import { BACKGROUND, LIT } from "../../../state/picture.js";
import { countBlocks } from "../../../ui/pad/blocks.js";
import { prepare } from "../../../ui/pad/prepare.js";
import { fileOf } from "../collection/pictures.js";
import { drawnFile, fitted } from "./drawings.js";

const SHAPE_EXTENT = 9 / 16; // the shapes are 6 to 11 pixels across

/** For a file that does not record its own. */
export const paper = new Signal(/** @type {Paper} */ ("light"));

/**
 * Only the network's file decides how, so a drawing reads the same in every browser.
 * @param {Tried} tried @param {NetworkFile} file @returns {Promise<number[]>}
 */
export async function greyFor(tried, { trained_on, preparation }) {
  const { side, extent } = preparation;
  if ("strokes" in tried) {
    if (trained_on === "digits") return countBlocks(prepare(tried.strokes)).map((n) => n / 16);
    if (trained_on === "shapes") {
      const inks = await shrunk(await drawnFile(fitted(tried.strokes, SHAPE_EXTENT), "dark"), side);
      return inks.map((ink) => BACKGROUND + (LIT - BACKGROUND) * ink);
    }
    const strokes = extent ? fitted(tried.strokes, extent) : tried.strokes;
    return shrunk(await drawnFile(strokes, preparation.paper ?? paper.value), side);
  }
  if ("picture" in tried && tried.picture.grey.length === side ** 2) return tried.picture.grey;
  const image = "frame" in tried ? tried.frame : fileOf(tried.picture);
  if (trained_on !== "digits") return shrunk(image, side);
  return (await ask("digits/from-image", formOf(image))).counts.map((count) => count / 16);
}

/** @param {Blob} image */
function formOf(image) {
  const form = new FormData();
  form.append("file", image, "picture");
  return form;
}

/** @param {Blob} image @param {number} side */
async function shrunk(image, side) {
  const { pictures } = await ask(`collections?side=${side}&batch=true`, formOf(image));
  return pictures[0].flat();
}
