// The convolutional reader's answer as layers for the network diagram.

import { range } from "../../core/numbers.js";

/** @typedef {import("./layers.js").Layer} Layer */

/** How many of each round's filters are drawn. */
export const SHOWN = 6;
/** The names of the layers that have weights, by their place in the diagram. */
export const LEARNERS = [null, "conv1", null, "conv2", null, "vector", "scores"];
const TITLES = ["find strokes", "find parts"];

/** @param {number[]} counts @returns {Layer} */
export const pictureLayer = (counts) => ({
  kind: "picture",
  title: "its ink",
  note: `${counts.length} numbers`,
  maps: [counts.map((count) => count / 16)],
});

/**
 * @param {Reading} read It may hold more filters than are shown.
 * @param {boolean} lit False leaves all but the picture blank.
 * @returns {Layer[]}
 */
export function layersOf({ counts, inside, scores, probabilities }, lit) {
  const { rounds, vector } = /** @type {NonNullable<typeof inside>} */ (inside);
  /** @param {number[]} values */
  const unlessBlank = (values) => (lit ? values : values.map(() => 0));
  /** @type {Layer[]} */
  const convolutions = rounds.flatMap(({ filters, count, maps, pooled }, round) => {
    const shown = filters.slice(0, SHOWN);
    /** @param {number[][][]} given */
    const byFilter = (given) =>
      range(count).map((n) => unlessBlank(given[filters.indexOf(n)]?.flat() ?? []));
    return [
      {
        kind: "convolution",
        title: TITLES[round],
        note: `${SHOWN} of ${count} filters`,
        maps: byFilter(maps),
        shown,
      },
      { kind: "pooling", note: "pooled", maps: byFilter(pooled), shown },
    ];
  });
  return [
    pictureLayer(counts),
    ...convolutions,
    {
      kind: "dense",
      title: "its vector",
      note: `${vector.length} numbers`,
      maps: [unlessBlank(vector)],
      activation: "ReLU",
    },
    {
      kind: "dense",
      title: "its name",
      maps: [unlessBlank(scores)],
      classes: unlessBlank(probabilities).map((share, n) => ({
        name: String(n),
        colour: `kind${n}`,
        share,
      })),
    },
  ];
}
