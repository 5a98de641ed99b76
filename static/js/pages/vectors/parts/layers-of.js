// The small network's answers for one picture, as layers for the network diagram.

import { counted, range } from "../../../core/numbers.js";

/** @typedef {import("../../../draw/network/layers.js").Layer} Layer */

/**
 * @param {number[][]} picture @param {Answers["feature-maps"]} found @param {NetworkFile} file
 * @returns {Layer[]}
 */
export function layersOf(picture, found, { kinds, weights }) {
  /** @param {"conv1" | "pool1" | "conv2" | "pool2"} name */
  const maps = (name) => found[name][0].map((map) => map.flat());
  /** @param {"conv1" | "conv2" | "vector" | "scores"} name @param {number} reads How many maps. */
  const neurons = (name, reads) =>
    weights[name].map((learned, n) => {
      const [all, bias] = [learned.flat(2), weights[`${name}_bias`][n]];
      const each = all.length / reads;
      return { weights: range(reads).map((map) => all.slice(map * each, (map + 1) * each)), bias };
    });
  const [first, second] = [weights.conv1.length, weights.conv2.length];
  return [
    {
      kind: "picture",
      title: "picture",
      note: `${picture.length} × ${picture.length} pixels`,
      maps: [picture.flat()],
    },
    {
      kind: "convolution",
      filters: { title: "filters", note: "3 × 3" },
      title: "their maps",
      note: "convolution",
      maps: maps("conv1"),
      neurons: neurons("conv1", 1),
    },
    { kind: "pooling", title: "keep the best", note: "ReLU, pooling", maps: maps("pool1") },
    {
      kind: "convolution",
      title: "filter again",
      note: "convolution",
      maps: maps("conv2"),
      neurons: neurons("conv2", first),
    },
    { kind: "pooling", title: "keep the best", note: "the flat layer", maps: maps("pool2") },
    {
      kind: "dense",
      title: "the vector",
      note: counted(found.vectors[0].length, "number"),
      maps: found.vectors,
      neurons: neurons("vector", second),
      activation: "tanh",
    },
    {
      kind: "dense",
      title: "the name",
      note: `from ${kinds.length} scores`,
      maps: found.scores,
      neurons: neurons("scores", 1),
      classes: kinds.map((name, n) => ({
        name,
        colour: "ink",
        share: found.probabilities[0][n],
      })),
    },
  ];
}
