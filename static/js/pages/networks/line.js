// One neuron is one straight line across the square, and the learner places it.

import { div, fill } from "../../core/dom.js";
import { drag, keyboard } from "../../core/drag.js";
import { clamp } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { button, controls } from "../../ui/controls.js";
import { pictureMarks } from "./parts/field.js";
import { CLASS_NAMES, patterns } from "./parts/patterns.js";
import { classKey, misplaced, squareNet, tally, writtenSum } from "./parts/square-net.js";

const STEEPNESS = 8;
const REACH = [-0.06, 1.06];

/** The neuron whose score is zero at both handles, and rises to their right. @param {number[]} handles */
function neuronThrough([x, y, toX, toY]) {
  const scale = STEEPNESS / (Math.hypot(toX - x, toY - y) || 1);
  const weights = [toY - y, x - toX].map((part) => +(scale * part).toFixed(1));
  const bias = -(weights[0] * (x + toX) + weights[1] * (y + toY)) / 2;
  return { weights: [weights], biases: [+bias.toFixed(1)] };
}

/** @param {Figure} figure */
export default function (figure) {
  const { task = "", best } = figure.dataset;
  const line = numbers(`line-${task}`, [0.38, 0.12, 0.62, 0.88], REACH[0], REACH[1]);
  const formula = div("worked");
  const swap = button("Swap the colours", () =>
    line.set([...line.value.slice(2), ...line.value.slice(0, 2)]),
  );
  const diagram = squareNet("The square of two-pixel pictures", {
    labelled: true,
    foot: [controls(classKey(CLASS_NAMES[task]), swap), formula],
  });
  const { output } = diagram;
  const handles = [0, 1].map(() => div("handle"));
  output.append(...handles);
  output.classList.add("draggable");
  figure.show(diagram);

  const end = (/** @type {number} */ n) => line.value.slice(2 * n, 2 * n + 2);
  /** @param {number} n @param {number[]} inks */
  function move(n, inks) {
    const to = inks.map((ink) => +clamp(ink, REACH[0], REACH[1]).toFixed(2));
    if (String(to) !== String(end(1 - n))) line.set(line.value.toSpliced(2 * n, 2, ...to));
  }
  drag(output, (at) => {
    const [x, y] = output.inksAt(at);
    const [first, second] = [0, 1].map((n) => Math.hypot(end(n)[0] - x, end(n)[1] - y));
    const nearer = +(second < first);
    move(nearer, [x, y]);
    return { move: (path) => move(nearer, output.inksAt(path[path.length - 1])) };
  });
  handles.forEach((handle, n) => {
    keyboard(handle, `Handle ${n + 1} of the line`, "Arrow keys move it.", ([x, y]) =>
      move(n, [end(n)[0] + 0.04 * x, end(n)[1] - 0.04 * y]),
    );
  });

  // The line follows the hand at once, and its marks follow from the server.
  const wrong = new Signal(/** @type {number[]} */ ([]));
  figure.follow([patterns, line, wrong], ([all, given, missed]) => {
    const neuron = neuronThrough(given);
    const [[left, right], [bias]] = [neuron.weights[0], neuron.biases];
    diagram.show([neuron], false, pictureMarks(all[task], missed));
    for (const n of [0, 1]) output.put(handles[n], end(n));
    fill(formula, "score = ", writtenSum([[left, "left"], [right, "right"], [bias]]));
  });
  figure.follow([patterns, line], async ([all, given], ask) => {
    const layers = [neuronThrough(given)];
    const read = await ask("square/read", { ...all[task], layers, decimals: 3 });
    const [count, most] = [read.scores.length, Number(best)];
    wrong.set(read.wrong);
    fill(diagram.score, tally(read.right, count));
    figure.data = { ...all[task], layers, ...read };
    figure.classList.toggle("met", read.right === count);
    figure.say(
      read.right === count
        ? "Every picture is on its own colour. One stencil can do this task."
        : misplaced(read.wrong.length, count),
      read.right === most && most < count && " No straight line does better than that.",
    );
  });
}
