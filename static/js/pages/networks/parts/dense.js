// A digit network drawn whole: the picture, each hidden neuron as its stencil, and ten answers.

import { html } from "../../../core/dom.js";
import { fixed, reach } from "../../../core/numbers.js";
import { board } from "../../../draw/board.js";
import { flow, step } from "../../../draw/flow.js";
import { pixels } from "../../../draw/pixels.js";
import { stillness } from "../../../draw/surface.js";
import { answerBars } from "../../../state/answer-bars.js";
import { neuronColumn, wiresBetween } from "./neurons.js";

/**
 * @typedef {object} View
 * @property {number[]} point The picture.
 * @property {number[][]} stencils A signed 8×8 picture for each hidden neuron.
 * @property {number[]} values The number in each neuron's lamp.
 * @property {boolean} [signed] Colour the lamps by sign. Otherwise they glow white.
 * @property {number} [decimals]
 * @property {number[][]} [into] Neuron × pixel: a value for each wire. Zeros are left out.
 * @property {number[][]} [outOf] Digit × neuron.
 * @property {{ stencil?: number, value?: number, into?: number, outOf?: number }} [limits]
 *   What is drawn at full strength. By default, the largest.
 * @property {{ pixel?: number, neuron?: number, digit?: number }} [lit]
 *   Its wires stand out, and one whose two ends are both lit is traced in yellow.
 * @property {number[]} [off] Neurons that are switched off.
 */

/**
 * The caller fills `bars`. `pixel` and `digit` let those be pointed at, as `neuron` does. With
 * `press` in its place, the neurons are switches.
 * @param {[Child, Child, Child]} names
 * @param {{ pixel?: Pointer, neuron?: Pointer, digit?: Pointer, press?: (n: number) => void }} options
 */
export function denseDiagram(names, { pixel, neuron, digit, press } = {}) {
  const picture = board("Your digit, as the network sees it", { pointer: pixel });
  const bars = answerBars("The ten answers", { pointer: digit });
  const layer = neuronColumn("neuron-layer answer", makeNeuron);
  const element = flow(
    "dense-net",
    step(names[0], picture),
    step(names[1], layer),
    step(names[2], bars),
  );
  let strongest = 1;

  /** @param {number} n */
  function makeNeuron(n) {
    const [stencil, lamp] = [pixels(), html("span", { class: "lamp" })];
    const made = html(neuron || press ? "button" : "div", { class: "neuron" }, stencil, lamp);
    if (neuron || press) made.ariaLabel = `Neuron ${n + 1}`;
    made.onclick = () => press?.(n);
    return Object.assign(made, { stencil, lamp });
  }

  /** @param {View} view */
  function show(view) {
    const { stencils, values, signed, decimals = 1, limits = {}, lit = {}, off = [] } = view;
    if (layer.resize(stencils.length)) neuron?.listenTo(layer.neurons);
    picture.show(view.point, { lit: lit.pixel });
    strongest = limits.stencil ?? 0.65 * reach(stencils.flat());
    layer.neurons.forEach((each, n) => {
      const value = off.includes(n) ? 0 : values[n];
      const glow = Math.min(Math.abs(value) / (limits.value ?? reach(values)), 1);
      each.stencil.show(stencils[n], strongest);
      each.lamp.textContent = off.includes(n) ? "off" : value ? fixed(value, decimals) : "0";
      const ink = signed ? (value > 0 ? "positive" : "negative") : "ink";
      each.lamp.style.cssText = `--glow: ${glow}; --light: var(--${ink})`;
      each.lamp.classList.toggle("bright", glow > 0.45);
      each.classList.toggle("chosen", n === lit.neuron);
      each.classList.toggle("off", off.includes(n));
      if (neuron || press) each.ariaPressed = String(press ? !off.includes(n) : n === lit.neuron);
    });
    element.connect(...wires(view));
  }

  /** @param {View} view */
  function wires({ into, outOf, limits = {}, lit = {}, off = [] }) {
    const { pixel: cell = -1, neuron: unit = -1, digit: row = -1 } = lit;
    const { neurons } = layer;
    const ends = bars.rows.map((each) => /** @type {Element} */ (each.firstElementChild));
    const [faint, plain] = unit < 0 && row < 0 ? [0.2, 0.45] : [0.1, 0.16];
    return [
      !!into &&
        wiresBetween([picture], neurons, into, {
          limit: limits.into,
          width: 1.6,
          opacity: (to, from) => (!into[to][from] ? 0 : to === unit ? 0.85 : faint),
        }),
      !!outOf &&
        wiresBetween(neurons, ends, outOf, {
          limit: limits.outOf,
          width: 4.5,
          opacity(to, from) {
            if (off.includes(from)) return 0;
            return (row < 0 ? from === unit : to === row) ? 0.95 : plain;
          },
        }),
      cell >= 0 && unit >= 0 && traced(picture.cells[cell], neurons[unit]),
      row >= 0 && unit >= 0 && traced(neurons[unit], ends[row]),
    ];
  }

  /** Sweeps a light along the network, once. */
  function pulse(backwards = false) {
    const mask = "linear-gradient(var(--downstream), #0005 38%, #000 50%, #0005 62%)";
    const frames = ["100% 100%", "0% 0%"].map((maskPosition) => ({
      maskImage: mask,
      maskSize: "300% 300%",
      maskPosition,
    }));
    const direction = backwards ? "reverse" : "normal";
    if (!stillness.matches) element.lastElementChild?.animate(frames, { duration: 900, direction });
  }

  return Object.assign(element, { picture, bars, show, pulse, strongest: () => strongest });
}

/** @param {Element} from @param {Element} to */
const traced = (from, to) =>
  wiresBetween([from], [to], [[1]], { colour: "var(--focus)", width: 2.5, opacity: () => 1 });

/**
 * A digit on its way forwards: each wire carries its input times its weight.
 * @param {number[]} point @param {Neurons[]} layers @param {number[]} activations @returns {View}
 */
export const flowing = (point, [hidden, scores], activations) => ({
  point,
  stencils: hidden.weights,
  values: activations,
  into: hidden.weights.map((row) => row.map((weight, n) => weight * point[n])),
  outOf: scores.weights.map((row) => row.map((weight, n) => weight * activations[n])),
});
