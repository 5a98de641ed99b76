// Small pictures, fetched only when they are shown.

import { ask } from "../core/api.js";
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

export const examplePixels = pictureSource("digit-reader", (n) => `held-out/${n}`, 4);

/**
 * @param {number[]} values
 * @param {string} label
 * @param {Child} caption
 * @param {() => void} choose
 */
export function thumbnail(values, label, caption, choose, key = "") {
  const picture = pixels();
  const attributes = {
    class: "thumbnail",
    "aria-label": label,
    title: label,
    "data-key": key || null,
  };
  return Object.assign(button([picture.show(values), caption], choose, attributes), { picture });
}
