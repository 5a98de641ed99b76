// The network's steps for one picture, each as square maps with the working behind any cell.

import { dot, range } from "../../../core/numbers.js";

/**
 * @typedef {object} Working
 * @property {[inputs: number[], weights?: number[]][]} terms
 * @property {number} [bias]
 * @property {number[]} [box] Where the inputs lie in the step before.
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {string} shape
 * @property {number} learned
 * @property {number[][]} maps
 * @property {(map: number, cell: number) => Working} working
 */

/** A square of cells, with zeros beyond the edge. @param {number[]} map @param {number[]} box */
function patch(map, [left, top, size]) {
  const side = Math.sqrt(map.length);
  return range(size * size).map((n) => {
    const [x, y] = [left + (n % size), top + Math.floor(n / size)];
    return Math.min(x, y) < 0 || Math.max(x, y) >= side ? 0 : map[y * side + x];
  });
}

/** @param {number[][]} maps */
const shapeOf = (maps) =>
  `${maps.length} × ${Math.sqrt(maps[0].length)} × ${Math.sqrt(maps[0].length)}`;
/** @param {number[][]} maps @param {number} cell */
const placeIn = (maps, cell) => [
  cell % Math.sqrt(maps[0].length),
  Math.floor(cell / Math.sqrt(maps[0].length)),
];

/**
 * @param {number[]} picture @param {Answers["feature-maps"]} found
 * @param {number[]} vector @param {number[]} scores @param {NetworkFile["weights"]} weights
 */
export function networkSteps(picture, found, vector, scores, weights) {
  /** @type {Step[]} */
  const steps = [];
  let before = [picture];
  /** @param {Step} step */
  const add = (step) => {
    steps.push(step);
    before = step.maps;
  };
  for (const round of /** @type {const} */ (["1", "2"])) {
    const [filters, biases, inputs] = [
      weights[`conv${round}`],
      weights[`conv${round}_bias`],
      before,
    ];
    const [sums, pooled] = [found[`conv${round}`], found[`pool${round}`]].map(([maps]) =>
      maps.map((map) => map.flat()),
    );
    add({
      name: `Convolution ${round}`,
      shape: shapeOf(sums),
      learned: filters.flat(3).length + biases.length,
      maps: sums,
      working(map, cell) {
        const box = [...placeIn(sums, cell).map((at) => at - 1), 3];
        return {
          terms: inputs.map((input, n) => [patch(input, box), filters[map][n].flat()]),
          bias: biases[map],
          box,
        };
      },
    });
    add({
      name: `ReLU and pooling ${round}`,
      shape: shapeOf(pooled) + (round === "2" ? ` = the flat layer’s ${pooled.flat().length}` : ""),
      learned: 0,
      maps: pooled,
      working(map, cell) {
        const box = [...placeIn(pooled, cell).map((at) => 2 * at), 2];
        return { terms: [[patch(sums[map], box)]], box };
      },
    });
  }
  for (const [layer, values] of /** @type {const} */ ([
    ["vector", vector],
    ["scores", scores],
  ])) {
    const [rows, biases, inputs] = [weights[layer], weights[`${layer}_bias`], before];
    add({
      name: layer === "vector" ? "Vector" : "Scores",
      shape: `${values.length} numbers`,
      learned: rows.flat().length + biases.length,
      maps: [values],
      working: (_, cell) => ({
        terms: inputs.map((input, n) => [
          input,
          rows[cell].slice(n * input.length, (n + 1) * input.length),
        ]),
        bias: biases[cell],
      }),
    });
  }
  return steps;
}

/** The products of a cell's working, added up. @param {Working} working */
export const total = ({ terms }) =>
  terms.reduce((sum, [inputs, weights]) => sum + dot(inputs, weights ?? []), 0);
