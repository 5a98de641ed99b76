// A network on two-pixel pictures, in the diagram. Each neuron is the square, lit where it fires.

import { div, html, svg } from "../../../core/dom.js";
import { reach, signed } from "../../../core/numbers.js";
import { tag } from "../../../draw/kinds.js";
import { column, listen, networkDiagram } from "../../../draw/network/diagram.js";
import { signColour, weightedWires } from "../../../draw/network/wires.js";
import { tween } from "../../../draw/tween.js";
import { boundary, CLASSES, field, neuronLine, placesOf } from "./field.js";
import { forward } from "./forward.js";

/** @typedef {import("../../../draw/network/diagram.js").Column} Column */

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

/** Sums worked out in full, each after its name. @param {[string, string][]} rows */
export const workings = (rows) =>
  rows.map(([name, sum]) => div("", html("span", {}, name), html("b", {}, sum)));

/** @param {number} right @param {number} count */
export const tally = (right, count) => [
  html("b", { class: right === count ? "all-right" : null }, right),
  ` of ${count} right`,
];

/** One of the two pixels that feed a network. @param {number} n */
function inputNode(n) {
  const [pixel, value] = [html("i"), html("b")];
  const node = div(`input-node ${SIDES[n]}`, pixel, html("span", {}, SIDES[n], " pixel ", value));
  return Object.assign(node, { pixel, value });
}

/**
 * The two pixels, any hidden layers, and one large picture of the last neuron over its `foot`.
 * @param {Column[]} hidden @param {HTMLElement} large @param {Child} foot
 */
export function twoPixelDiagram(hidden, large, foot) {
  const [inputs, last] = [column("inputs", inputNode, 2), column("square", () => large, 1)];
  const [diagram, score] = [networkDiagram(680), html("span", { class: "answer tally" })];
  inputs.name("the picture");
  last.name(hidden.length ? "last neuron" : "one neuron", score);
  diagram.classList.add("small");
  diagram.arrange([inputs, ...hidden, last]);
  const element = div("square-net", diagram, div("step-foot", foot));
  return Object.assign(element, { inputs, last, score, connect: diagram.connect });
}

/**
 * The wires from one column to another, with their weights written on them if `labelled`.
 * @param {Column} from @param {Column} to @param {number[][]} weights
 * @param {import("../../../draw/network/wires.js").Look} look @param {boolean} labelled
 */
export function weightWires({ places: starts }, { places: ends }, weights, look, labelled) {
  // Wires that cross meet halfway, so those are labelled nearer their ends.
  const t = starts.length > 1 && ends.length > 1 ? 0.76 : 0.5;
  const shares = [1.5 * t * (1 - t) + t ** 3, t * t * (3 - 2 * t)]; // of the way along and across
  if (ends[0].down) shares.reverse();
  /** @param {number} weight @param {number} to @param {number} from */
  const label = (weight, to, from) => {
    const [x, y] = starts[from].leave.map((at, n) => at + shares[n] * (ends[to].enter[n] - at));
    const ink = { fill: signColour(weight), "fill-opacity": 0.3 + look.opacity(to, from, 1) };
    return svg("text", { class: "wire-label", x, y, ...ink }, weightText(weight));
  };
  return [
    weightedWires(starts, ends, weights, look),
    labelled && weights.map((row, to) => row.map((weight, from) => label(weight, to, from))),
  ];
}

/**
 * `hidden` names each hidden layer that it can have. Its `output` is the large square.
 * @param {string} label
 * @param {{ hidden?: string[], margin?: number, foot?: Child, labelled?: boolean }} options
 */
export function squareNet(label, { hidden = [], margin = 0.11, foot, labelled = false } = {}) {
  const places = placesOf(margin);
  const output = field(margin);
  Object.assign(output, { role: "group", ariaLabel: label });
  const axes = SIDES.map((side) =>
    html(
      "span",
      { style: `padding-inline: ${(38 * margin) / (0.5 + margin)}%` },
      ["0", `ink in the ${side} pixel →`, "1"].map((words) => html("span", {}, words)),
    ),
  );
  const columns = hidden.map(() => column("fields", () => field(margin)));
  const diagram = twoPixelDiagram(columns, div("field-axes", output, axes), foot);
  /** The neuron that is being pointed at. @type {HTMLElement | undefined} */
  let pointed;
  let redraw = () => {};
  /** @type {Neurons[]} */
  let drawn = [];
  const animate = tween(GLIDE);

  columns.forEach((each, depth) => {
    let at = -1;
    /** @param {number} n */
    const point = (n) => {
      [at, pointed] = [n, each.units[n]];
      redraw();
    };
    each.name(hidden[depth]);
    listen(each, `The ${hidden[depth]}`, point, () => Math.max(at, 0));
  });

  /** `over` is drawn on the large square. @param {Neurons[]} layers @param {boolean} relu @param {Child[]} over */
  function show(layers, relu, ...over) {
    redraw = () => show(layers, relu, over);
    drawn = layers;
    const widths = layers.slice(0, -1).map(({ biases }) => biases.length);
    for (const [depth, each] of columns.entries()) each.resize(widths[depth] ?? 0);
    const used = columns.slice(0, widths.length);
    const neurons = used.map(({ units }) => units);
    diagram.dataset.layers = String(widths.length);
    const values = places.map((place) => forward(layers, place, +relu));
    const lineOf = (/** @type {number} */ n, classes = "own-line") =>
      neuronLine(layers[0].weights[n], layers[0].biases[n], classes);

    neurons.forEach((layer, depth) => {
      layer.forEach((neuron, n) => {
        const own = values.map((value) => value[depth][n]);
        const [least, most] = [Math.min(0, ...own), Math.max(...own)];
        const glow = own.map((value) => 0.9 * ((value - least) / (most - least || 1)) ** 0.75);
        neuron.show(glow, !depth && lineOf(n));
        neuron.classList.toggle("chosen", neuron === pointed);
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

    const all = [diagram.inputs, ...used, diagram.last];
    diagram.connect(() =>
      layers.map(({ weights }, depth) => {
        const [before, after] = all.slice(depth);
        const limit = Math.max(reach(weights.flat()), labelled ? 8 : 3);
        /** @param {number} to @param {number} from */
        const opacity = (to, from) =>
          !pointed || [before.units[from], after.units[to]].includes(pointed) ? 0.85 : 0.15;
        return weightWires(before, after, weights, { limit, opacity }, labelled);
      }),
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
  return Object.assign(diagram, { output, columns, show, glide });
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
