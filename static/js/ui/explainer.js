// The arithmetic behind a cell of the digit reader. Its weights are too many to send at once, so
// a neuron's are fetched when it is pointed at.

import { Signal } from "../core/signals.js";
import { LEARNERS, layersOf } from "../draw/network/digit-reader.js";

/**
 * @typedef {import("../draw/network/layers.js").Layer} Layer
 * @typedef {import("../draw/network/layers.js").Spot} Spot
 */

const SCORES = LEARNERS.indexOf("scores");

/**
 * @param {Figure} figure @param {Signal<Reading?>} exact The answer for what is on the pad.
 * @param {Signal<Spot?>} pointed @param {() => void} arrived Called when more has come.
 */
export function explainer(figure, exact, pointed, arrived) {
  /** By layer. @type {import("../draw/network/layers.js").Neuron[][]} */
  const neurons = LEARNERS.map(() => []);
  /** The answer again, with every filter. */
  const whole = new Signal(/** @type {Reading?} */ (null));
  /** It too waits for the first pointing. @type {typeof import("../draw/network/working.js").working} */
  let working;
  /** @param {Reading} read */
  const wholeOf = (read) =>
    String(whole.value?.counts) === String(read.counts) ? whole.value : null;

  figure.follow([exact, pointed], async ([read, spot], ask) => {
    if (!read?.inside) return;
    /** @param {number} layer @param {number} n */
    const fetchNeuron = async (layer, n) => {
      if (!LEARNERS[layer] || neurons[layer][n]) return false;
      neurons[layer][n] = await ask(`digits/neurons/${LEARNERS[layer]}/${n}`);
      return true;
    };
    const fetchWhole = async () => {
      if (wholeOf(read)) return false;
      const inside = read.inside?.rounds[0].count;
      const [answer, module] = await Promise.all([
        ask("digits/read", { counts: read.counts, reader: "conv", inside, decimals: 4 }),
        import("../draw/network/working.js"),
      ]);
      working = module.working;
      whole.set(answer);
      return true;
    };
    const fetched = await Promise.all([
      fetchNeuron(SCORES, read.digit),
      spot && fetchNeuron(spot.layer, spot.layer < SCORES - 1 ? spot.map : spot.cell),
      spot && fetchWhole(),
    ]);
    if (fetched.includes(true)) arrived();
  });

  /** @param {Layer[]} plain @param {Reading} read @param {Spot?} spot */
  return (plain, read, spot) => {
    const full = spot && wholeOf(read);
    const layers = (full ? layersOf(full, true) : plain).map((layer, at) => ({
      ...layer,
      neurons: neurons[at],
    }));
    return { layers, ...(full && working(layers, spot)) };
  };
}
