// Small pictures, fetched only when they are shown.

import { ask } from "../core/api.js";
import { div, fill, html } from "../core/dom.js";
import { whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { pixels } from "../draw/pixels.js";
import { button } from "./controls.js";

/**
 * Fetches supplied pictures by number, each once, rounded to what the eye can tell apart.
 * @param {Network} network @param {(index: number) => string} name
 * @returns {(indices: number[]) => Promise<number[][]>}
 */
export function pictureSource(network, name, decimals = 2) {
  /** @type {Map<number, number[]>} */
  const known = new Map();
  return async (indices) => {
    const missing = [...new Set(indices)].filter((index) => !known.has(index));
    if (missing.length) {
      const { pictures } = await ask("pictures", {
        network,
        pictures: missing.map(name),
        decimals,
      });
      for (const [n, index] of missing.entries()) known.set(index, pictures[n].flat());
    }
    return indices.map((index) => known.get(index) ?? []);
  };
}

/**
 * @param {number[]} values
 * @param {string} label
 * @param {Child} caption
 * @param {() => void} choose
 */
export const thumbnail = (values, label, caption, choose, key = "") =>
  button([pixels().show(values), caption], choose, {
    class: "thumbnail",
    "aria-label": label,
    title: label,
    "data-key": key || null,
  });

/**
 * @typedef {object} PictureList
 * @property {Child} title
 * @property {number[][]} items Each is a picture, or a picture and those that it found.
 * @property {(indices: number[]) => Promise<number[][]>} pixels
 * @property {(index: number) => [label: string, caption: Child]} describe
 * @property {(index: number) => void} choose
 */

/** A page of pictures at a time. @param {Figure} figure */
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
