// A network on two-pixel pictures, drawn whole. Each neuron is the square, lit where it fires.

import { div, html } from "../../../core/dom.js";
import { reach, signed } from "../../../core/numbers.js";
import { flow, step } from "../../../draw/flow.js";
import { tag } from "../../../draw/kinds.js";
import { tween } from "../../../draw/tween.js";
import { boundary, CLASSES, field, neuronLine, placesOf } from "./field.js";
import { forward } from "./forward.js";
import { neuronColumn, wiresBetween } from "./neurons.js";

const SIDES = ["left", "right"];
const GLIDE = 130; // milliseconds, a little longer than Play rests on one epoch

/** With its sign, and a decimal only if it has one. @param {number} weight */
export const weightText = (weight) => signed(weight, 1).replace(/\.0$/, "");

/** Weights and what they multiply, written as a sum. A number on its own is the bias. @param {[number, string?][]} terms */
export const writtenSum = (terms) =>
  terms
    .map(([weight, times], n) => {
      const size = weightText(Math.abs(weight)).replace("+", "");
      const term = times ? `${size} × ${times}` : `bias ${size}`;
      return weight < 0 ? `−${n ? " " : ""}${term}` : `${n ? "+ " : ""}${term}`;
    })
    .join(" ");

/** How many pictures are on the wrong colour. @param {number} missed @param {number} count */
export const misplaced = (missed, count) =>
  `${missed} of the ${count} pictures ${missed > 1 ? "are" : "is"} on the wrong colour, marked with a cross.`;

/** The two pixels that feed a network. */
export const inputNodes = () =>
  SIDES.map((side) => {
    const [pixel, value] = [html("i"), html("b")];
    const node = div(`input-node ${side}`, pixel, html("span", {}, side, " pixel ", value));
    return Object.assign(node, { pixel, value });
  });

/** What the two colours mean, lower score first. @param {string[]} names */
export const classKey = (names) =>
  div(
    "legend",
    [1, 0].map((n) => tag(names[n], CLASSES[n])),
  );

/** What the two sorts of line mean. */
export const lineKey = () =>
  div(
    "legend",
    html("span", { class: "key-own" }, "a hidden neuron’s line"),
    html("span", { class: "key-border" }, "score = 0"),
  );

/** The large square's name, and its mark. @param {string} name @param {Element} score */
export const heading = (name, score) =>
  html("span", { class: "square-heading" }, html("span", {}, name), score);

/** Sums worked out in full, each after its name. @param {[string, string][]} rows */
export const workings = (rows) =>
  rows.map(([name, sum]) => div("", html("span", {}, name), html("b", {}, sum)));

/** @param {number} right @param {number} count */
export const tally = (right, count) => [
  html("b", { class: right === count ? "all-right" : null }, right),
  ` of ${count} right`,
];

/**
 * `hidden` names each hidden layer that it can have. Its `output` is the large square.
 * @param {string} label
 * @param {{ hidden?: Child[], margin?: number, foot?: Child, labelled?: boolean }} options
 */
export function squareNet(label, { hidden = [], margin = 0.11, foot, labelled = false } = {}) {
  const places = placesOf(margin);
  const inputs = inputNodes();
  const output = field(margin);
  Object.assign(output, { role: "group", ariaLabel: label });
  const score = html("span", { class: "answer tally" });
  const columns = hidden.map(() => neuronColumn("field-layer", makeNeuron));
  const hiddenSteps = hidden.map((name, n) => step(name, columns[n]));
  const axes = SIDES.map((side) =>
    html(
      "span",
      { style: `padding-inline: ${(38 * margin) / (0.5 + margin)}%` },
      ["0", `ink in the ${side} pixel →`, "1"].map((words) => html("span", {}, words)),
    ),
  );
  const element = flow(
    "square-net",
    step("the picture", div("input-layer", inputs)),
    hiddenSteps,
    step(
      heading(hidden.length ? "last neuron" : "one neuron", score),
      div("field-axes", output, axes),
      foot,
    ),
  );
  /** @type {ReturnType<typeof field>[][]} */
  let neurons = [];
  /** @type {Element?} */
  let pointed = null;
  let redraw = () => {};
  /** @type {Neurons[]} */
  let drawn = [];
  const animate = tween(GLIDE);

  function makeNeuron() {
    const neuron = field(margin);
    neuron.onpointerenter = neuron.onpointerleave = ({ type }) => {
      pointed = type === "pointerenter" ? neuron : null;
      redraw();
    };
    return neuron;
  }

  /** `over` is drawn on the large square. @param {Neurons[]} layers @param {boolean} relu @param {Child[]} over */
  function show(layers, relu, ...over) {
    redraw = () => show(layers, relu, over);
    drawn = layers;
    const widths = layers.slice(0, -1).map(({ biases }) => biases.length);
    columns.forEach((column, n) => {
      column.resize(widths[n] ?? 0);
      hiddenSteps[n].hidden = n >= widths.length;
    });
    neurons = widths.map((_, n) => columns[n].neurons);
    element.dataset.layers = String(widths.length);
    const values = places.map((place) => forward(layers, place, +relu));
    const lineOf = (/** @type {number} */ n, classes = "own-line") =>
      neuronLine(layers[0].weights[n], layers[0].biases[n], classes);

    neurons.forEach((layer, depth) => {
      layer.forEach((neuron, n) => {
        const own = values.map((value) => value[depth][n]);
        const [least, most] = [Math.min(0, ...own), Math.max(...own)];
        const glow = own.map((value) => 0.9 * ((value - least) / (most - least || 1)) ** 0.75);
        neuron.show(glow, !depth && lineOf(n));
        neuron.classList.toggle("lit", neuron === pointed);
      });
    });
    const scores = values.map((value) => value[widths.length][0]);
    output.show(
      scores.map((each) => 0.2 * Math.sign(each) + 0.2 * Math.tanh(each / 3)),
      neurons[0]?.map((neuron, n) =>
        lineOf(n, neuron === pointed ? "own-line pointed" : undefined),
      ),
      widths.length ? boundary(scores, places) : lineOf(0, "boundary"),
      over,
    );

    const nodes = [inputs, ...neurons, [/** @type {Element} */ (output.parentElement)]];
    element.connect(
      layers.map(({ weights }, depth) =>
        wiresBetween(nodes[depth], nodes[depth + 1], weights, {
          limit: Math.max(reach(weights.flat()), labelled ? 8 : 3),
          opacity: (to, from) =>
            !pointed || [nodes[depth][from], nodes[depth + 1][to]].includes(pointed) ? 0.85 : 0.15,
          label: (weight) => labelled && weightText(weight),
        }),
      ),
    );
  }

  /** As `show`, but the weights slide there, so that a training plays smoothly. @type {typeof show} */
  function glide(layers, relu, ...over) {
    const from = drawn;
    const shape = (/** @type {Neurons[]} */ all) => String(all.map(({ biases }) => biases.length));
    animate(
      (share) => show(share < 1 ? between(from, layers, share) : layers, relu, over),
      shape(from) !== shape(layers),
    );
  }
  return Object.assign(element, { inputs, output, score, show, glide, neurons: () => neurons });
}

/** @param {Neurons[]} from @param {Neurons[]} to @param {number} share @returns {Neurons[]} */
function between(from, to, share) {
  /** @param {number[]} a @param {number[]} b */
  const mix = (a, b) => a.map((value, n) => value + share * (b[n] - value));
  return from.map(({ weights, biases }, depth) => ({
    weights: weights.map((row, n) => mix(row, to[depth].weights[n])),
    biases: mix(biases, to[depth].biases),
  }));
}
