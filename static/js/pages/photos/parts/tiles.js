// Photographs as square canvases.

import { div, html } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { copy, pixels } from "../../../draw/pixels.js";

export const SIDE = 224;

/** @param {string} address */
export async function loaded(address) {
  const image = html("img", { src: address });
  await image.decode().catch(() => {
    throw new Error("That picture could not be read.");
  });
  return image;
}

/** @param {HTMLImageElement} image @param {number} left @param {number} top @param {number} size */
function cut(image, left, top, size, side = size) {
  const canvas = html("canvas", { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, left, top, size, size, 0, 0, side, side);
  return canvas;
}

/** What the networks are shown of a picture. @param {HTMLImageElement} image */
export function middleSquare(image) {
  const size = Math.min(image.width, image.height);
  return cut(image, (image.width - size) / 2, (image.height - size) / 2, size, SIDE);
}

/** The pictures of a contact sheet, in row order. @param {string} sheet @param {number} across */
export async function tilesOf(sheet, across) {
  const image = await loaded(sheet);
  const size = image.width / across;
  return range((across * image.height) / size).map((n) =>
    cut(image, size * (n % across), size * Math.floor(n / across), size),
  );
}

/** A photograph that is dark except where a map, from 0 to 1, lights it. @param {string} label */
export function spotlight(label) {
  const [photo, shade, glow] = [html("canvas", { class: "photograph" }), pixels(), pixels()];
  const element = html(
    "div",
    { class: "spotlight", role: "img", "aria-label": label },
    photo,
    shade,
    glow,
  );
  return Object.assign(element, {
    /** @param {HTMLCanvasElement} picture @param {number[]} map */
    show(picture, map) {
      copy(picture, photo);
      shade.show(map.map((value) => 0.4 + 0.6 * value));
      glow.show(map, 1);
    },
  });
}

/** A photograph under a grid whose cells can be pointed at. @param {HTMLElement} cells */
export function underGrid(cells) {
  const photo = html("canvas", { class: "photograph", "aria-hidden": true });
  return Object.assign(div("under-grid", photo, cells), { photo });
}
