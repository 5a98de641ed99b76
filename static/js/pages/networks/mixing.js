// Hidden neurons that are already in place. The learner sets the weights that combine them.

import { div, fill, html } from "../../core/dom.js";
import { keyboard } from "../../core/drag.js";
import { clamp, dot as dotProduct, fixed, range } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { dots, line, rule } from "../../draw/marks.js";
import { scrub } from "../../draw/picking.js";
import { shade } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { judge } from "../../ui/challenge.js";
import { slider } from "../../ui/controls.js";
import { BY_HAND, withWeights } from "./parts/by-hand.js";
import { CLASSES, pictureMarks } from "./parts/field.js";
import { forward } from "./parts/forward.js";
import { CLASS_NAMES, patterns } from "./parts/patterns.js";
import {
  classKey,
  lineKey,
  misplaced,
  squareNet,
  tally,
  weightText,
  workings,
  writtenSum,
} from "./parts/square-net.js";

/** @param {Figure} figure */
export default function (figure) {
  const task = /** @type {keyof typeof BY_HAND} */ (figure.dataset.task);
  const { start, least, most, asks } = BY_HAND[task];
  const weights = start.map((weight, n) => number(`${task}-${n + 1}`, weight, least, most, 0.2));
  const probe = numbers(`${task}-dot`, [0.13, 0.63], 0, 1);
  const [sum, dot] = [div("sums answer"), div("handle")];
  const diagram = squareNet("The square of two-pixel pictures", {
    hidden: ["hidden layer"],
    labelled: task === "alike",
    foot: [task in CLASS_NAMES && classKey(CLASS_NAMES[task]), lineKey()],
  });
  const { output } = diagram;
  const side = plot("The score, from the darkest picture to the brightest", {
    height: 180,
    x: {
      label: "left ink + right ink",
      domain: [0, 2],
      ticks: [0, 0.5, 1, 1.5, 2],
      format: String,
    },
    y: {
      label: "side view: get orange above zero, blue below",
      domain: [-3, 3],
      ticks: [-2, 0, 2],
    },
  });
  diagram.classList.add("by-hand");
  output.append(dot);
  output.classList.add("draggable");
  const dials = div(
    "dials",
    weights.map((weight, n) => slider(`Weight of neuron ${n + 1}`, weight, weightText)),
  );
  figure.show(task === "alike" ? [dials, diagram, sum] : [div("side-view", dials, side), diagram]);

  /** @param {number[]} inks */
  const moveTo = (inks) => probe.set(inks.map((ink) => +clamp(ink, 0, 1).toFixed(2)));
  scrub(output, (at) => moveTo(output.inksAt(at)));
  keyboard(dot, "The picture to try", "Arrow keys change its pixels.", ([x, y]) =>
    moveTo([probe.value[0] + 0.05 * x, probe.value[1] - 0.05 * y]),
  );

  const notes = start.map((_, n) => ({
    name: div("field-name", html("b", {}, n + 1, asks[n] && ":"), html("span", {}, asks[n])),
    spot: div("spot"),
    value: div("field-value"),
  }));
  const chosen = figure.follow(weights, (given) => given);
  const marked = figure.follow([patterns, chosen], async ([all, given], ask) => {
    const layers = withWeights(task, given);
    const pattern = all[task];
    const read = await ask("square/read", { ...pattern, layers, decimals: 3 });
    diagram.show(layers, true, pictureMarks(pattern, read.wrong));
    fill(diagram.score, tally(read.right, read.scores.length));
    side.show(sideView(layers, pattern));
    return { ...pattern, layers, ...read };
  });
  figure.follow([marked, probe], ([read, inks]) => {
    const [activations, [score]] = forward(read.layers, inks);
    output.put(dot, inks);
    diagram.inputs.units.forEach(({ pixel, value }, n) => {
      pixel.style.background = shade(inks[n]);
      fill(value, fixed(inks[n], 2));
    });
    diagram.columns[0].units.forEach((neuron, n) => {
      neuron.append(...Object.values(notes[n]));
      neuron.put(notes[n].spot, inks);
      fill(notes[n].value, activations[n] ? fixed(activations[n], 2) : "0");
    });
    const [last, shown] = [read.layers[1], notes.map(({ value }) => String(value.textContent))];
    const terms = last.weights[0].map(
      (weight, n) => /** @type {[number, string]} */ ([weight, shown[n]]),
    );
    const { weights: rows, biases } = read.layers[0];
    const hidden = rows.map((row, n) => {
      const written = writtenSum([
        ...row.map((weight, k) => /** @type {[number, string]} */ ([weight, fixed(inks[k], 2)])),
        [biases[n]],
      ]);
      const total = fixed(dotProduct(row, inks) + biases[n], 2);
      return /** @type {[string, string]} */ ([
        `neuron ${n + 1}`,
        `${written} = ${total}${activations[n] ? "" : " → 0"}`,
      ]);
    });
    fill(
      sum,
      workings([
        ...hidden,
        ["last neuron", `${writtenSum([...terms, [last.biases[0]]])} = ${fixed(score, 1)}`],
      ]),
    );

    const [count, missed] = [read.scores.length, read.wrong.length];
    figure.data = { ...read, inks, activations, score };
    const words = missed
      ? misplaced(missed, count)
      : "Every picture is on its own colour, which no single neuron could manage.";
    if (task === "stripes") return judge(figure, !missed, words);
    figure.classList.toggle("met", !missed);
    figure.say(words);
  });
}

/** The score along the square's diagonal, with the colour that each picture needs. @param {Neurons[]} layers @param {Pattern} pattern */
function sideView(layers, { points, labels }) {
  /** @param {number[]} inks */
  const place = (inks) => [inks[0] + inks[1], forward(layers, inks)[1][0]];
  const path = range(201).map((n) => place([n / 200, n / 200]));
  return [
    rule("y", 0),
    // The line leaves the chart, but a dot waits at its edge.
    line(
      path.map(([x, y]) => [x, Math.abs(y) > 3 ? null : y]),
      "ink",
    ),
    dots(
      points.map(place).map(([x, y]) => [x, clamp(y, -3, 3)]),
      (n) => CLASSES[labels[n]],
      8,
    ),
  ];
}
