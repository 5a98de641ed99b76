// A network's layers for one picture, and the arithmetic behind any of their cells.

import { dot, range, sum } from "../../core/numbers.js";

/**
 * @typedef {{ weights: number[][], bias?: number }} Neuron A row of weights for each map it reads.
 *
 * @typedef {object} Layer Lists are by map or by neuron, with gaps for any that were not fetched.
 * @property {"picture" | "convolution" | "pooling" | "dense"} kind
 * @property {string} [title] In plain words.
 * @property {string} [note] In the field's words.
 * @property {number[][]} maps Square, in row order. A dense layer has one list, of any length.
 * @property {HTMLCanvasElement} [photo] A picture in colour, which stands in for its map.
 * @property {Pair} [reads] The stride and size of a window that stands for several layers.
 * @property {number[]} [shown] The maps to draw, if not all.
 * @property {Neuron[]} [neurons] One for each map of a convolution, or each cell of a dense layer.
 * @property {{ title?: string, note?: string }} [filters] Draws a first convolution's filters too.
 * @property {"tanh" | "ReLU"} [activation] A dense layer's.
 * @property {{ name: string, colour: string, share: number }[]} [classes] The last layer's.
 *
 * @typedef {{ layer: number, map: number, cell: number }} Spot One number in the network.
 * @typedef {[left: number, top: number, size: number]} Square In cells.
 * @typedef {{ map: number, inputs: number[], weights: number[], total: number }} Term
 */

/** @param {Layer} layer */
export const shownMaps = (layer) => layer.shown ?? range(layer.maps.length);
/** @param {Layer} layer */
export const sideOf = (layer) =>
  layer.photo?.width ?? Math.sqrt(layer.maps[shownMaps(layer)[0]].length);
/** Which of its layer's neurons made a spot. @param {Layer[]} layers @param {Spot} spot */
const neuronAt = (layers, { layer, map, cell }) => (layers[layer].kind === "dense" ? cell : map);

/** @param {Layer} layer @param {number} cell @returns {Square} */
const squareAt = (layer, cell) => [cell % sideOf(layer), Math.floor(cell / sideOf(layer)), 1];

/**
 * The cells of the layer before that a square of this one reads.
 * @param {Layer} layer @param {Square} square @returns {Square}
 */
function readBy({ kind, reads }, [left, top, size]) {
  const [stride, across] = reads ?? (kind === "pooling" ? [2, 2] : [1, 3]);
  const margin = (across - stride) >> 1;
  return [stride * left - margin, stride * top - margin, stride * (size - 1) + across];
}

/** A square of cells, with zeros beyond the edge. @param {number[]} map @param {Square} square */
export function patch(map, [left, top, size]) {
  const side = Math.sqrt(map.length);
  return range(size * size).map((n) => {
    const [x, y] = [left + (n % size), top + Math.floor(n / size)];
    return Math.min(x, y) < 0 || Math.max(x, y) >= side ? 0 : map[y * side + x];
  });
}

/**
 * All that a spot depends on, by layer: which maps, and which square of them unless it is all.
 * @param {Layer[]} layers @param {Spot} spot
 */
export function pathTo(layers, { layer, map, cell }) {
  /** @type {{ maps: number[], square?: Square }[]} */
  const path = [];
  const isDense = layers[layer].kind === "dense";
  path[layer] = { maps: [map], square: isDense ? undefined : squareAt(layers[layer], cell) };
  for (let at = layer; at > 0; at--) {
    const { maps, square } = path[at];
    path[at - 1] = {
      maps: layers[at].kind === "pooling" ? maps : shownMaps(layers[at - 1]),
      square: square && readBy(layers[at], square),
    };
  }
  return path;
}

/** The four cells that a pooled spot chose from. @param {Layer[]} layers @param {Spot} spot */
export const pooledFrom = (layers, { layer, map, cell }) =>
  patch(layers[layer - 1].maps[map], readBy(layers[layer], squareAt(layers[layer], cell)));

/**
 * A neuron's sum at a spot, as a term for each map that it reads. Null until they have all come.
 * @param {Layer[]} layers @param {Spot} spot
 */
export function weightedSum(layers, spot) {
  const [layer, { maps }] = [layers[spot.layer], layers[spot.layer - 1]];
  const neuron = layer.neurons?.[neuronAt(layers, spot)];
  if (!neuron?.weights.every((_, map) => maps[map]?.length)) return null;
  /** @type {Term[]} */
  const terms = neuron.weights.map((weights, map) => {
    const inputs =
      layer.kind === "dense"
        ? maps[map]
        : patch(maps[map], readBy(layer, squareAt(layer, spot.cell)));
    return { map, inputs, weights, total: dot(inputs, weights) };
  });
  return { terms, total: sum(terms.map((term) => term.total)), bias: neuron.bias };
}
