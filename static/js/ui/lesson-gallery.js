// A gallery of supplied pictures, whose pixels are fetched as each page is shown.

import { div, fill } from "../core/dom.js";
import { Signal } from "../core/signals.js";
import { gallery } from "./gallery.js";
import { thumbnail } from "./thumbnails.js";

/**
 * @typedef {object} PictureList
 * @property {Child} [title]
 * @property {number[][]} items Each is a picture, or a picture and those that it found.
 * @property {(indices: number[]) => Promise<number[][]>} pixels
 * @property {(index: number) => [label: string, caption: Child]} describe
 * @property {(index: number) => void} choose
 *
 * @typedef {{ list: PictureList, indices: number[], buttons: ReturnType<typeof thumbnail>[] }} Page
 */

const BLANK = [0];

/** @param {Figure} figure @param {number} pageSize */
export function lessonGallery(figure, pageSize) {
  const wall = gallery("Pictures", pageSize);
  const shown = new Signal(/** @type {Page | undefined} */ (undefined));
  figure.follow([shown], async ([{ list, indices, buttons }]) => {
    const values = await list.pixels(indices);
    for (const [n, { picture }] of buttons.entries()) picture.show(values[n]);
  });

  /** @param {PictureList} list */
  function open(list) {
    fill(wall.caption, list.title && div("title", list.title));
    wall.rewind();
    wall.show(list.items, (items) => {
      const made = items.map((item) =>
        item.map((index) => thumbnail(BLANK, ...list.describe(index), () => list.choose(index))),
      );
      shown.set({ list, indices: items.flat(), buttons: made.flat() });
      return made.map(([first, ...found]) =>
        found.length ? div("pair", first, "→", found) : first,
      );
    });
  }
  return Object.assign(wall, { open });
}
