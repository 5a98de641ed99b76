// An experiment's pictures, ready for a gallery. Choosing one makes it the current picture.

import { tag } from "../../../draw/kinds.js";
import { current } from "../../../state/picture.js";

/** @param {Experiment} about @param {string} kind */
export const kindTag = (about, kind) => tag(kind, about.styles[about.study.kinds.indexOf(kind)]);

/** @param {Experiment} about @param {number} index @returns {[string, Child]} */
export function describe(about, index) {
  const kind = about.study.kinds[about.study.labels[index]];
  return [`${about.name(index)}, ${kind}`, kindTag(about, kind)];
}

/**
 * @param {Experiment} about @param {Child} title @param {number[][]} items
 * @returns {import("../../../ui/gallery.js").Shelf}
 */
export const shelf = (about, title, items) => ({
  title,
  items,
  pixels: about.pixels,
  describe: (index) => describe(about, index),
  choose: (index) => current.setting.set(index),
});

/** Each picture with its nearest neighbour, if it has one. @param {Real[]} nearest */
export const pairs = (nearest, start = 0) =>
  nearest.map((found, n) => (found === null ? [start + n] : [start + n, found]));

/** Whether a pair fails to share a kind. @param {Outline} study @param {number[]} pair */
export const isMiss = (study, [one, other]) => study.labels[one] !== study.labels[other];
