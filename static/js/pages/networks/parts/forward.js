// A dense network's arithmetic, which the figures repeat for every place that they colour in.

import { dot } from "../../../core/numbers.js";

/**
 * Each layer's outputs. With `bend` at 1 the hidden layers have ReLU, and at 0 they have nothing.
 * @param {Neurons[]} layers @param {number[]} input
 */
export function forward(layers, input, bend = 1) {
  let values = input;
  return layers.map(({ weights, biases }, depth) => {
    const sums = weights.map((row, n) => dot(row, values) + biases[n]);
    values = depth < layers.length - 1 ? sums.map((sum) => bent(sum, bend)) : sums;
    return values;
  });
}

/** @param {number} sum @param {number} bend */
export const bent = (sum, bend) => (sum > 0 ? sum : (1 - bend) * sum);
