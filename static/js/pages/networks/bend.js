// Without ReLU the score's landscape goes flat, and two layers collapse into one stencil.

import { div, fill, html, svg } from "../../core/dom.js";
import { clamp, dot, range } from "../../core/numbers.js";
import { flag } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { column } from "../../draw/network/diagram.js";
import { tween } from "../../draw/tween.js";
import { controls, toggle } from "../../ui/controls.js";
import { withWeights } from "./parts/by-hand.js";
import { CLASSES, pictureMarks } from "./parts/field.js";
import { bent, forward } from "./parts/forward.js";
import { CLASS_NAMES, patterns } from "./parts/patterns.js";
import {
  classKey,
  tally,
  twoPixelDiagram,
  weightText,
  weightWires,
  workings,
  writtenSum,
} from "./parts/square-net.js";

const LAYERS = withWeights("alike", [6, 3]);
const [HIDDEN, LAST] = LAYERS;
/** Without a bend, the weights along each route multiply, and the routes add up. */
const COLLAPSED = {
  weights: [
    [0, 1].map((pixel) =>
      dot(
        LAST.weights[0],
        HIDDEN.weights.map((row) => row[pixel]),
      ),
    ),
  ],
  biases: [dot(LAST.weights[0], HIDDEN.biases) + LAST.biases[0]],
};
const STRIPS = 40;
const MILLISECONDS = 900;

/** @param {Figure} figure */
export default function (figure) {
  const relu = flag("bend", true);
  const bend = new Signal(+relu.value);
  const graphs = [0, 1].map(() => svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": true }));
  const neurons = column(
    "fields",
    (n) => div("bend-node", html("span", {}, "out"), graphs[n], html("span", {}, "sum →")),
    graphs.length,
  );
  const hill = svg("svg", {
    viewBox: "-64 -44 128 92",
    role: "img",
    "aria-label": "The score’s landscape",
  });
  const diagram = twoPixelDiagram([neurons], div("hill", hill), classKey(CLASS_NAMES.alike));
  diagram.classList.add("bending");
  const routes = div("sums");
  figure.show(controls(toggle("ReLU", relu)), diagram, routes);

  const animate = tween(MILLISECONDS);
  relu.watch((on) => {
    const from = bend.value;
    animate((done) => bend.set(from + (+on - from) * done * done * (3 - 2 * done)), from === +on);
  });

  figure.follow([patterns, bend], ([{ alike }, amount]) => {
    for (const graph of graphs) {
      fill(
        graph,
        svg("path", { class: "axes", d: "M-9 0H9M0-9V9" }),
        svg("path", { d: `M-8 ${-bent(-8, amount)}L0 0L8-8` }),
      );
    }
    fill(hill, landscape(alike, amount));
    const [{ inputs, last }, stays] = [diagram, 0.3 + 0.7 * amount];
    const bundles = [
      { from: inputs, to: neurons, layer: HIDDEN, shown: stays },
      { from: neurons, to: last, layer: LAST, shown: stays },
      { from: inputs, to: last, layer: COLLAPSED, shown: 1 - amount },
    ];
    diagram.connect(() =>
      bundles.map(({ from, to, layer, shown }) => {
        const look = { limit: 6, opacity: () => 0.9 * shown };
        return weightWires(from, to, layer.weights, look, shown > 0.2);
      }),
    );
  });
  figure.follow([patterns, relu], async ([{ alike }, on], ask) => {
    const read = await ask("square/read", { ...alike, layers: LAYERS, relu: on, decimals: 3 });
    const [left, right] = COLLAPSED.weights[0].map(weightText);
    neurons.name(on ? "with ReLU" : "without ReLU");
    /** What reaches the last neuron from one number of each hidden neuron. @param {number[]} own @returns {[number, string?][]} */
    const through = (own) => own.map((number, n) => [number, String(LAST.weights[0][n])]);
    const [lefts, rights] = [0, 1].map((pixel) => through(HIDDEN.weights.map((row) => row[pixel])));
    fill(
      routes,
      !on &&
        workings([
          ["left pixel’s routes", `${writtenSum(lefts)} = ${left}`],
          ["right pixel’s routes", `${writtenSum(rights)} = ${right}`],
          [
            "the biases",
            `${writtenSum([...through(HIDDEN.biases), [LAST.biases[0]]])} = ${weightText(COLLAPSED.biases[0])}`,
          ],
        ]),
    );
    fill(diagram.score, tally(read.right, read.scores.length));
    figure.data = { ...alike, layers: LAYERS, relu: on, collapsed: COLLAPSED, ...read };
    figure.say(
      on
        ? "Each neuron folds the sheet along its line. The alike pictures lie in the valley, below zero."
        : `The sheet is flat. The whole network is now one stencil, with weights ${left} and ${right} and a bias of ${weightText(COLLAPSED.biases[0])}.`,
    );
  });
}

/** The square seen from a corner, with the score as height. @param {number[]} inks @param {number} height */
const seen = ([x, y], height) => [
  55 * (x - y) + 7 * (x + y - 1),
  5 * (x - y) - 21 * (x + y - 1) - 9.4 * height + 2,
];

/** @param {Pattern} pattern @param {number} bend */
function landscape(pattern, bend) {
  const heightAt = (/** @type {number[]} */ inks) => forward(LAYERS, inks, bend)[1][0];
  const raised = (/** @type {number[]} */ inks) => seen(inks, heightAt(inks));
  // This score depends only on left − right, so the sheet is made of flat diagonal strips.
  const across = (/** @type {number} */ n) => {
    const gap = (2 * n) / STRIPS - 1;
    const [x, y] = [Math.max(gap, 0), Math.max(-gap, 0)];
    return [
      [x, y],
      [1 - y, 1 - x],
    ];
  };
  const strips = range(STRIPS).map((n) => {
    const height = heightAt(across(n + 0.5)[0]);
    const ink = `var(--${CLASSES[+(height > 0)].colour})`;
    // Each flat part catches the light in its own way, which shows where the creases are.
    const slope = (STRIPS / 2) * (heightAt(across(n + 1)[0]) - heightAt(across(n)[0]));
    const paint = `color-mix(in srgb, ${ink} ${clamp(26 + 6 * Math.abs(slope) - 2 * slope, 20, 55)}%, var(--card))`;
    const corners = [...across(n), ...across(n + 1).reverse()].map(raised);
    return svg("polygon", {
      class: "strip",
      points: corners.join(" "),
      fill: paint,
      stroke: paint,
    });
  });
  const threads = range(5).flatMap((n) => [
    range(21).map((k) => [n / 4, k / 20]),
    range(21).map((k) => [k / 20, n / 4]),
  ]);
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  const floor = corners.map((inks) => seen(inks, 0)).join(" ");
  const [x, y] = seen([1, 0], 0);
  return [
    svg("polygon", { class: "floor", points: floor }),
    strips,
    threads.map((thread) => svg("polyline", { points: thread.map(raised).join(" ") })),
    HIDDEN.weights.map(([weight], n) => {
      const [from, to] = across((STRIPS / 2) * (1 - HIDDEN.biases[n] / weight)).map(raised);
      return svg("path", { class: "crease", d: `M${from}L${to}`, opacity: bend });
    }),
    corners.map((inks) => svg("path", { class: "level", d: `M${seen(inks, 0)}L${raised(inks)}` })),
    svg("polygon", { class: "level", points: floor }),
    svg("text", { x: x + 6, y: y + 20 }, "flat floor: score = 0"),
    pictureMarks(pattern, [], (inks) => `translate(${raised(inks)}) scale(0.5)`),
  ];
}
