// A list of pictures, a page at a time.

import { div, fill, html } from "../core/dom.js";
import { whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { button } from "./controls.js";
import { thumbnail } from "./thumbnails.js";

/**
 * @typedef {object} PictureList
 * @property {Child} title
 * @property {number[][]} items Each is a picture, or a picture and those that it found.
 * @property {(indices: number[]) => Promise<number[][]>} pixels
 * @property {(index: number) => [label: string, caption: Child]} describe
 * @property {(index: number) => void} choose
 */

/** @param {Figure} figure */
export function gallery(figure, pageSize = 12) {
  const element = div("gallery");
  const shown = new Signal(/** @type {[PictureList, number] | undefined} */ (undefined));
  figure.follow([shown], async ([[list, start]]) => {
    const items = list.items.slice(start, start + pageSize);
    const values = await list.pixels(items.flat());
    let n = 0;
    /** @param {number} index */
    const one = (index) => {
      const [label, caption] = list.describe(index);
      return thumbnail(values[n], label, caption, () => list.choose(index), `picture${n++}`);
    };
    const next = start + pageSize < list.items.length ? start + pageSize : 0;
    const more = button(next ? "More" : "From the start", () => shown.set([list, next]), {
      "data-key": "more",
    });
    const paging = html(
      "span",
      {},
      `${start + 1}–${start + items.length} of ${whole(list.items.length)} `,
      more,
    );
    fill(
      element,
      div("title spread", html("span", {}, list.title), list.items.length > pageSize && paging),
      div(
        "thumbnails",
        items.map(([first, ...found]) =>
          found.length ? div("pair", one(first), "→", found.map(one)) : one(first),
        ),
      ),
    );
  });
  return Object.assign(element, {
    show: (/** @type {PictureList} */ list) => shown.set([list, 0]),
  });
}
