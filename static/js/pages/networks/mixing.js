// Hidden neurons that are already in place. The learner sets the weights that combine them.

import { div, fill, html } from "../../core/dom.js";
import { drag, keyboard } from "../../core/drag.js";
import { clamp, fixed } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { judge } from "../../ui/challenge.js";
import { controls, slider } from "../../ui/controls.js";
import { BY_HAND, withWeights } from "./parts/by-hand.js";
import { pictureMarks, shade } from "./parts/field.js";
import { forward } from "./parts/forward.js";
import { CLASS_NAMES, patterns } from "./parts/patterns.js";
import { classKey, misplaced, signed, squareNet, tally, writtenSum } from "./parts/square-net.js";

/** @param {Figure} figure */
export default function (figure) {
  const task = /** @type {keyof typeof BY_HAND} */ (figure.dataset.task);
  const { start, least, most, asks } = BY_HAND[task];
  const weights = start.map((weight, n) => number(`${task}-${n + 1}`, weight, least, most, 0.2));
  const probe = numbers(`${task}-dot`, [0.13, 0.63], 0, 1);
  const [sum, dot] = [div("worked"), div("handle")];
  const diagram = squareNet("The square of two-pixel pictures", {
    hidden: ["hidden layer"],
    labelled: task === "alike",
    foot: [task in CLASS_NAMES && classKey(CLASS_NAMES[task]), sum],
  });
  const { output } = diagram;
  diagram.classList.add("by-hand");
  output.append(dot);
  output.classList.add("draggable");
  figure.show(
    controls(weights.map((weight, n) => slider(`Neuron ${n + 1}’s weight`, weight, signed))),
    diagram,
  );

  /** @param {number[]} inks */
  const moveTo = (inks) => probe.set(inks.map((ink) => +clamp(ink, 0, 1).toFixed(2)));
  drag(output, (at) => {
    moveTo(output.inksAt(at));
    return { move: (path) => moveTo(output.inksAt(path[path.length - 1])) };
  });
  keyboard(dot, "The picture to try", "Arrow keys change its pixels.", ([x, y]) =>
    moveTo([probe.value[0] + 0.05 * x, probe.value[1] - 0.05 * y]),
  );

  const notes = start.map((_, n) => ({
    name: div("field-name", html("b", {}, n + 1), html("span", {}, asks[n])),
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
    return { ...pattern, layers, ...read };
  });
  figure.follow([marked, probe], ([read, inks]) => {
    const [activations, [score]] = forward(read.layers, inks);
    output.put(dot, inks);
    diagram.inputs.forEach(({ pixel, value }, n) => {
      pixel.style.background = shade(inks[n]);
      fill(value, fixed(inks[n], 2));
    });
    diagram.neurons()[0].forEach((neuron, n) => {
      neuron.append(...Object.values(notes[n]));
      neuron.put(notes[n].spot, inks);
      fill(notes[n].value, activations[n] ? fixed(activations[n], 2) : "0");
    });
    const [last, shown] = [read.layers[1], notes.map(({ value }) => String(value.textContent))];
    const terms = last.weights[0].map(
      (weight, n) => /** @type {[number, string]} */ ([weight, shown[n]]),
    );
    fill(sum, `score = ${writtenSum([...terms, [last.biases[0]]])} = ${fixed(score, 1)}`);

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
