// Hidden layers whose weights were chosen to be easy to follow.

export const BY_HAND = {
  alike: {
    hidden: {
      weights: [
        [1, -1],
        [-1, 1],
      ],
      biases: [-0.1, -0.1],
    },
    asks: ["left brighter?", "right brighter?"],
    start: [4, 0],
    least: -2,
    most: 6,
  },
  stripes: {
    hidden: { weights: [0, 1, 2].map(() => [1, 1]), biases: [-0.1, -0.6, -1.2] },
    asks: [],
    start: [1, 0, 0],
    least: -12,
    most: 12,
  },
};

/** The whole network, given the last neuron's weights. @param {keyof typeof BY_HAND} task @param {number[]} weights @returns {Neurons[]} */
export const withWeights = (task, weights) => [
  BY_HAND[task].hidden,
  { weights: [weights], biases: [-1] },
];
