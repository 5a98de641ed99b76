// An experiment's pictures, ready for a gallery. Choosing one makes it the current picture.

import { tag } from "../../../draw/kinds.js";
import { kindOf, titleOf } from "../../../state/current-network.js";
import { current } from "../../../state/picture.js";
import { thumbnail } from "../../../ui/thumbnails.js";

/** @param {Experiment} about @param {string} kind */
export const kindTag = (about, kind) => tag(kind, about.styles[about.study.kinds.indexOf(kind)]);

/** @param {Experiment} about @param {number} index @returns {[string, Child]} */
function describe(about, index) {
  const [title, kind] = [titleOf(about, index), kindOf(about, index)];
  return [title.startsWith(kind) ? title : `${title}, ${kind}`, kindTag(about, kind)];
}

/**
 * @param {Experiment} about @param {Child} title @param {number[][]} items
 * @returns {import("../../../ui/gallery.js").PictureList}
 */
export const pictureList = (about, title, items) => ({
  title,
  items,
  pixels: about.pixels,
  describe: (index) => describe(about, index),
  choose: (index) => current.setting.set(index),
});

/**
 * Pictures to press, each framed in its kind's colour.
 * @param {Experiment} about @param {number[]} indices
 * @param {{ caption?: (n: number) => Child, choose?: (index: number) => void, key?: string }} options
 */
export async function tiles(about, indices, { caption, choose, key = "tile" } = {}) {
  const values = await about.pixels(indices);
  return indices.map((index, n) => {
    const open = () => (choose ? choose(index) : current.setting.set(index));
    const tile = thumbnail(values[n], describe(about, index)[0], caption?.(n), open, key + n);
    tile.classList.add("framed");
    tile.style.setProperty("--colour", `var(--${about.styles[about.study.labels[index]].colour})`);
    return tile;
  });
}

/** Each picture with its nearest neighbour, if it has one. @param {Real[]} nearest */
export const pairs = (nearest, start = 0) =>
  nearest.map((found, n) => (found === null ? [start + n] : [start + n, found]));

/** Whether a pair fails to share a kind. @param {Outline} study @param {number[]} pair */
export const isMiss = (study, [one, other]) => study.labels[one] !== study.labels[other];

/** Make the next of `indices` the current picture, going round at the end. @param {number[]} indices */
export function stepThrough(indices) {
  const next = indices.find((index) => index > Number(current.setting.value)) ?? indices[0];
  if (next !== undefined) current.setting.set(next);
}

/** The pictures whose nearest is another kind. @param {Outline} study @param {Comparison} compared */
export const missesOf = (study, { nearest }) =>
  pairs(nearest).filter((pair) => isMiss(study, pair));

/** How a sentence refers to a picture. @param {Chosen} chosen */
export const called = ({ kind, name }) => (kind ? `this ${kind}` : name);

/** More than one of a shape. @param {string} kind */
export const plural = (kind) => kind + (kind.endsWith("s") ? "es" : "s");
