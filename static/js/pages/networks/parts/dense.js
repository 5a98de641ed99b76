// A digit network in the diagram: the picture, each hidden neuron as its stencil, and ten answers.

import { html } from "../../../core/dom.js";
import { fixed, range, reach } from "../../../core/numbers.js";
import { answer, column, listen, networkDiagram } from "../../../draw/network/diagram.js";
import { outline, placeOf, weightedWires, within } from "../../../draw/network/wires.js";
import { pixels } from "../../../draw/pixels.js";
import { stillness } from "../../../draw/surface.js";
import { answerColour } from "../../../state/answer-bars.js";
import { leaders } from "../../../state/digit.js";

/**
 * @typedef {"pixel" | "neuron" | "digit"} Part
 *
 * @typedef {object} View
 * @property {number[]} point The picture.
 * @property {number[][]} stencils A signed 8×8 picture for each hidden neuron.
 * @property {number[]} values The number in each neuron's lamp.
 * @property {boolean} [signed] Colour the lamps by sign. Otherwise they glow white.
 * @property {number} [decimals]
 * @property {number[][]} [into] Neuron × pixel: a value for each wire. Zeros are left out.
 * @property {number[][]} outOf Digit × neuron.
 * @property {{ stencil?: number, value?: number, into?: number, outOf?: number }} [limits]
 *   What is drawn at full strength. By default, the largest.
 * @property {Partial<Record<Part, number>>} [lit]
 *   Its wires stand out, and one whose two ends are both lit is traced in yellow.
 * @property {number} [meant] A digit to outline, in place of the lit one.
 * @property {number[]} [off] Neurons that are switched off.
 */

const LABELS = { pixel: "The blocks", neuron: "The hidden neurons", digit: "The ten answers" };

/**
 * The caller fills `answers`. Each part that is given a pointer can be chosen. With `press`, the
 * neurons are switches.
 * @param {Child[]} names
 * @param {Partial<Record<Part, Pointer>> & { press?: (n: number) => void }} options
 */
export function denseDiagram(names, { press, ...pointers } = {}) {
  const picture = column("picture", () => pixels("Your digit, as the network sees it"), 1);
  const [hidden, answers] = [column("neurons", makeNeuron), column("classes", answer, 10)];
  const diagram = networkDiagram(680);
  diagram.classList.add("small", "dense-net");
  diagram.arrange([picture, hidden, answers]);
  let [strongest, lit] = [1, { pixel: -1, neuron: -1, digit: -1 }];

  [picture, hidden, answers].forEach((each, n) => {
    const part = /** @type {Part} */ (Object.keys(LABELS)[n]);
    const pointer = pointers[part];
    each.name(names[n]);
    each.body.classList.toggle("answer", n > 0);
    if (!pointer) return;
    /** @param {number} to @param {boolean} kept */
    const point = (to, kept) =>
      kept ? pointer.choose(to) : to < 0 ? pointer.leave() : pointer.set(to);
    // What is lit lags the pointer while an answer is on its way.
    const present = () => Math.max(pointer.value < 0 ? lit[part] : pointer.value, 0);
    listen(each, LABELS[part], point, present, n ? 1 : 8);
  });

  /** @param {number} n */
  function makeNeuron(n) {
    const [stencil, lamp] = [pixels(), html("span", { class: "lamp" })];
    const act = press ?? pointers.neuron?.choose;
    const asButton = act && {
      "aria-label": `Neuron ${n + 1}`,
      tabindex: press ? 0 : -1,
      onclick: () => act(n),
    };
    return Object.assign(html(act ? "button" : "div", asButton, stencil, lamp), { stencil, lamp });
  }

  /** @param {View} view */
  function show(view) {
    const { stencils, values, signed, decimals = 1, limits = {}, off = [] } = view;
    lit = { pixel: -1, neuron: -1, digit: -1, ...view.lit };
    const meant = view.meant ?? lit.digit;
    strongest = limits.stencil ?? 0.65 * reach(stencils.flat());
    picture.show([view.point]);
    hidden.resize(stencils.length);
    hidden.units.forEach((each, n) => {
      const value = off.includes(n) ? 0 : values[n];
      const glow = Math.min(Math.abs(value) / (limits.value ?? reach(values)), 1);
      each.stencil.show(stencils[n], strongest);
      each.lamp.textContent = off.includes(n) ? "off" : value ? fixed(value, decimals) : "0";
      const ink = signed ? (value > 0 ? "positive" : "negative") : "ink";
      each.lamp.style.cssText = `--glow: ${glow}; --light: var(--${ink})`;
      each.lamp.classList.toggle("bright", glow > 0.45);
      each.classList.toggle("chosen", n === lit.neuron);
      each.classList.toggle("off", off.includes(n));
      if (each.ariaLabel) each.ariaPressed = String(press ? !off.includes(n) : n === lit.neuron);
    });
    for (const [n, each] of answers.units.entries()) each.classList.toggle("chosen", n === meant);
    diagram.connect(() => wires(view), traced);
  }

  /** @param {View} view */
  function wires({ into, outOf, limits = {}, off = [] }) {
    const { neuron, digit } = lit;
    const [faint, plain] = neuron < 0 && digit < 0 ? [0.2, 0.45] : [0.1, 0.16];
    // The pixels' wires spread out along the picture's edge.
    const [{ box, down }] = picture.places;
    const edge = range(64).map((n) => placeOf(box, down, (n + 0.5) / 64));
    return [
      into &&
        weightedWires(edge, hidden.places, into, {
          limit: limits.into,
          width: 1.6,
          opacity: (to, from) => (!into[to][from] ? 0 : to === neuron ? 0.85 : faint),
        }),
      weightedWires(hidden.places, answers.places, outOf, {
        limit: limits.outOf,
        width: 4.5,
        opacity(to, from) {
          if (off.includes(from)) return 0;
          return (digit < 0 ? from === neuron : to === digit) ? 0.95 : plain;
        },
      }),
    ];
  }

  function traced() {
    const [{ pixel, neuron, digit }, [{ box, down }]] = [lit, picture.places];
    const block = pixel >= 0 && placeOf(within(box, [pixel % 8, pixel >> 3, 1], 8), down);
    const [from, to] = [block, hidden.places[neuron], answers.places[digit]].filter((end) => !!end);
    const look = { colour: "var(--focus)", width: 2.5, opacity: () => 1 };
    return [block && outline(block.box), to && weightedWires([from], [to], [[1]], look)];
  }

  /** Sweeps a light along the wires, once. */
  function pulse(backwards = false) {
    const towards = diagram.narrow.matches ? "bottom" : "right";
    const frames = ["100% 100%", "0% 0%"].map((maskPosition) => ({
      maskImage: `linear-gradient(to ${towards}, #0005 38%, #000 50%, #0005 62%)`,
      maskSize: "300% 300%",
      maskPosition,
    }));
    const direction = backwards ? "reverse" : "normal";
    if (!stillness.matches)
      diagram.firstElementChild?.animate(frames, { duration: 900, direction });
  }

  return Object.assign(diagram, { picture, answers, show, pulse, strongest: () => strongest });
}

/** The ten answers as probabilities. @param {import("../../../state/answer-bars.js").Answer} read */
export const probable = ({ probabilities, empty, label }) =>
  probabilities.map((share, n) => {
    const best = !empty && leaders(probabilities).includes(n);
    return { share: empty ? 0 : share, colour: best ? answerColour(n, label) : "edge", best };
  });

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
