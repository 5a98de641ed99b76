// One step of training on the learner's digit, a stage at a time: forward, back, and forward again.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed, percent, range, reach, roughly, signed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { colourKey } from "../../draw/network/diagram.js";
import { headline } from "../../state/answer-bars.js";
import { EMPTY } from "../../state/digit.js";
import { aDigit, labelled, labelMenu } from "../../state/labelled.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, choice, controls } from "../../ui/controls.js";
import { carriedBack, partsKey, signedAnswers, silent } from "./parts/blame.js";
import { denseDiagram, flowing, probable } from "./parts/dense.js";

/**
 * @typedef {import("./parts/blame.js").Step} Step
 * @typedef {object} Scene
 * @property {import("./parts/dense.js").View} view
 * @property {[Child, Child]} names Of the hidden layer and of the answers.
 * @property {number[]} bars Probabilities, unless the view is signed.
 * @property {(value: number) => string} [write]
 * @property {[string, string]} key What orange and blue mean.
 * @property {[string, string]} parts What a neuron's square and its circle show.
 * @property {string} words
 */

/** @param {number[]} after @param {number[]} before */
const less = (after, before) => after.map((value, n) => value - before[n]);
/** The style sheet adds an arrow that points against the flow. @param {string} words */
const backwards = (words) => html("span", { class: "upstream" }, words);
/** @param {string} words @param {number} loss */
const withLoss = (words, loss) => [words, html("b", { class: "said loss" }, fixed(loss, 2))];

/** @param {Step["before"]} pass @param {number[]} point @param {number} label @returns {Omit<Scene, "words">} */
function forwards({ weights, hidden, probabilities }, point, label) {
  const layers = [
    { weights: weights.hidden1, biases: weights.hidden1_bias },
    { weights: weights.scores, biases: weights.scores_bias },
  ];
  return {
    view: flowing(point, layers, hidden),
    names: ["hidden layer", headline({ probabilities, label })],
    bars: probabilities,
    key: ["adds", "takes away"],
    parts: ["its weights", "its value"],
  };
}

/** @type {Record<string, (step: Step, point: number[], label: number) => Scene>} */
const STAGES = {
  forward: ({ before }, point, label) => ({
    ...forwards(before, point, label),
    words: `Your digit flows forward through the young network, which says ${argmax(before.probabilities)}. It was meant as ${aDigit(label)}.`,
  }),
  loss({ before }, point, label) {
    const scene = forwards(before, point, label);
    return {
      ...scene,
      view: { ...scene.view, lit: { digit: label } },
      names: ["hidden layer", withLoss("loss ", before.loss)],
      words: `The right answer, ${label}, should get everything, and gets ${roughly(before.probabilities[label])}. That is a loss of ${fixed(before.loss, 2)}.`,
    };
  },
  blame: (step, point, label) => ({
    view: {
      point,
      stencils: step.before.weights.hidden1.map((row) => row.map(() => 0)),
      off: silent(step),
      values: step.gradients.sums,
      signed: true,
      decimals: 2,
      outOf: carriedBack(step),
      limits: { outOf: reach(carriedBack(step).flat()) / 2 },
    },
    names: ["hidden layer", backwards("blame on each score")],
    bars: step.gradients.scores,
    key: ["too high", "too low"],
    parts: ["not reached yet", "its blame"],
    words: `The score for ${label} is too low: its blame is ${fixed(step.before.probabilities[label], 2)}\u00a0−\u00a01. Blame flows back, and each neuron adds up its share, unless it was silent (“off”).`,
  }),
  slopes: ({ before, gradients: { weights, sums, scores } }, point) => ({
    view: {
      point,
      stencils: weights.hidden1,
      values: sums,
      signed: true,
      decimals: 2,
      off: silent({ before }),
      into: weights.hidden1,
      outOf: weights.scores,
    },
    names: ["hidden layer", backwards("blame on each score")],
    bars: scores,
    key: ["too high", "too low"],
    parts: ["its weights’ slopes", "its blame"],
    words:
      "A stencil weight’s slope is its neuron’s blame × its block’s ink. So each square of slopes is a picture of your digit.",
  }),
  update({ before, after, gradients, rate }, point) {
    const steepest = Math.max(...gradients.weights.hidden1.flat());
    const [into, outOf] = /** @type {const} */ (["hidden1", "scores"]).map((layer) =>
      after.weights[layer].map((row, n) => less(row, before.weights[layer][n])),
    );
    const values = less(after.hidden, before.hidden);
    return {
      view: { point, stencils: into, values, signed: true, decimals: 2, into, outOf },
      names: ["hidden layer", "change in probability"],
      bars: less(after.probabilities, before.probabilities),
      write: (change) => `${signed(100 * change, 0)}%`,
      key: ["goes up", "goes down"],
      parts: ["its weights’ changes", "change in its value"],
      words: `Every weight steps against its slope, so the colours flip. At a rate of ${rate}, a slope of ${fixed(steepest, 2)} makes a change of ${fixed(-rate * steepest, 3)}.`,
    };
  },
  result({ before, after }, point, label) {
    const scene = forwards(after, point, label);
    const [was, now] = [before, after].map((pass) => percent(pass.probabilities[label], 0));
    return {
      ...scene,
      view: { ...scene.view, lit: { digit: label } },
      words: `Forward again, with the new weights. The right answer has gone from ${was} to ${now}, and the loss from ${fixed(before.loss, 2)} to ${fixed(after.loss, 2)}.`,
    };
  },
};
const NAMES = Object.keys(STAGES);
/** Whether a stage's light sweeps backwards, if it has one. @type {Record<string, boolean>} */
const SWEEPS = { forward: false, blame: true, slopes: true, result: false };

/** @param {Figure} figure */
export default function (figure) {
  const [stage, taken] = [
    number("stage", 0, 0, NAMES.length - 1),
    number("steps-taken", 0, 0, 100),
  ];
  const advance = () => {
    if (stage.value < stage.max) return stage.set(stage.value + 1);
    taken.set(Math.min(taken.value + 1, taken.max));
    stage.set(0);
  };
  const next = button("", advance, { class: "primary" });
  stage.watch((now) => (next.textContent = now < stage.max ? "Next stage" : "Another step"));
  const again = button("Start again", () => [taken, stage].map((setting) => setting.set(0)));
  taken.watch((count) => (again.hidden = !count));
  const stages = choice("Stage", stage, range(NAMES.length), (n) => NAMES[n]);
  stages.classList.add("stages");
  const [names, key] = [[html("span"), html("span", { class: "answer" })], div("keys")];
  const diagram = denseDiagram([yourDigit(figure), names[0], names[1]]);
  diagram.classList.add("backwards");
  figure.show(
    controls(next, stages),
    div("narration", figure.region("summary")),
    key,
    diagram,
    controls(labelMenu(), again),
  );

  const stepped = figure.follow(
    [labelled, taken],
    async ([{ counts, label, empty }, count], ask) => ({
      label,
      empty,
      count,
      point: asPoint(counts),
      step: await ask("gradients/step", { counts, label, taken: count, decimals: 6 }),
    }),
  );
  figure.follow([stepped, stage], ([{ step, point, label, empty, count }, at]) => {
    const scene = STAGES[NAMES[at]](step, point, label);
    diagram.show({ ...scene.view, meant: scene.view.signed ? label : undefined });
    diagram.answers.show(
      scene.view.signed
        ? signedAnswers(scene.bars, label, scene.write)
        : probable({ probabilities: scene.bars, label }),
    );
    for (const [n, name] of names.entries()) fill(name, scene.names[n]);
    fill(key, partsKey(...scene.parts), colourKey(...scene.key));
    if (NAMES[at] in SWEEPS && figure.classList.contains("loaded"))
      diagram.pulse(SWEEPS[NAMES[at]]);
    figure.data = { label, point, ...step };
    figure.say(empty ? EMPTY : [count > 0 && html("b", {}, `Step ${count + 1}. `), scene.words]);
  });
}
