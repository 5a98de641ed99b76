// Any one weight's slope as a chain of factors, checked against nudging that weight.

import { div, fill, html } from "../../core/dom.js";
import { argmax } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { colourKey } from "../../draw/network/diagram.js";
import { AUTO, EMPTY } from "../../state/digit.js";
import { labelled } from "../../state/labelled.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice, controls } from "../../ui/controls.js";
import { carriedBack, partsKey, signedAnswers, silent } from "./parts/blame.js";
import { denseDiagram } from "./parts/dense.js";
import { threeFigures } from "./parts/writing.js";

const LAYERS = /** @type {("hidden1" | "scores")[]} */ (["hidden1", "scores"]);
const CLOSE = 1e-4; // two slopes this near each other agree

/** @param {string} link What moves what. @param {number} value @param {string} source */
const factor = (link, value, source) =>
  div(
    "factor",
    html("span", {}, link),
    html("b", {}, threeFigures(value)),
    html("small", {}, source),
  );

/** @param {Figure} figure */
export default function (figure) {
  const layer = option("chain-layer", LAYERS);
  const [pixel, neuron, digit] = Object.entries({ block: 63, neuron: 7, score: 9 }).map(
    ([name, last]) => pointing(number(`chain-${name}`, AUTO, AUTO, last)),
  );
  const diagram = denseDiagram([yourDigit(figure), "hidden layer", "blame on each score"], {
    pixel,
    neuron,
    digit,
  });
  diagram.classList.add("backwards");
  for (const [n, end] of [diagram.picture.body, diagram.answers.body].entries()) {
    end.addEventListener("click", () => layer.set(LAYERS[n]));
    end.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && layer.set(LAYERS[n]));
  }
  const [chain, check, key] = [div("factors"), div("factors"), div("keys")];
  figure.show(
    controls(
      choice("A weight", layer, LAYERS, (name) =>
        name === "scores" ? "out of a neuron" : "into a neuron",
      ),
    ),
    key,
    diagram,
    div(
      "two-ways answer",
      div("", div("title", "By the chain rule"), chain),
      div("", div("title", "By nudging"), check),
    ),
  );

  const stepped = figure.follow([labelled], async ([{ counts, label, empty }], ask) => ({
    counts,
    label,
    empty,
    step: await ask("gradients/step", { counts, label }),
  }));
  figure.follow([stepped, layer, pixel, neuron, digit], async ([found, name, ...chosen], ask) => {
    const { counts, label, step } = found;
    const [{ before, gradients }, point, isFirst] = [step, asPoint(counts), name === "hidden1"];
    // Until they are chosen: a block that is partly inked, and a neuron that has much to answer for.
    const likely = [
      argmax(point.map((ink) => -Math.abs(ink - 0.75))),
      argmax(gradients.sums.map((blame, n) => Math.abs(blame) * before.hidden[n])),
      label,
    ];
    const [block, unit, score] = chosen.map((n, k) => chosenOr(n, likely[k]));
    const [to, from] = isFirst ? [unit, block] : [score, unit];
    const nudged = await ask("gradients/nudge", {
      counts,
      label,
      layer: name,
      neuron: to,
      input: from,
    });

    const fires = before.sums[unit] > 0;
    /** @type {Parameters<typeof factor>[]} */
    const factors = isFirst
      ? [
          ["weight moves sum", point[block], "the block’s ink"],
          ["sum moves value", +fires, fires ? "ReLU is on" : "ReLU is off"],
          ["value moves loss", gradients.hidden[unit], "the neuron’s blame"],
        ]
      : [
          ["weight moves score", before.hidden[unit], "the neuron’s value"],
          ["score moves loss", gradients.scores[score], "the score’s blame"],
        ];
    const slope = factors.reduce((product, [, value]) => product * value, 1);
    diagram.show({
      point,
      stencils: before.weights.hidden1,
      // The circles hold whichever of a neuron's two numbers is a link in this chain.
      ...(isFirst
        ? { values: gradients.hidden, signed: true, decimals: 2 }
        : { values: before.hidden }),
      off: silent(step),
      outOf: carriedBack(step),
      lit: isFirst ? { pixel: block, neuron: unit } : { neuron: unit, digit: score },
    });
    diagram.answers.show(signedAnswers(gradients.scores, isFirst ? -1 : score));
    fill(
      key,
      partsKey("its weights", isFirst ? "its blame" : "its value"),
      colourKey("blame: too high", "too low"),
    );
    const signs = factors.map((_, n) => html("i", {}, n + 1 < factors.length ? "×" : "="));
    fill(
      chain,
      factors.map((each, n) => [factor(...each), signs[n]]),
      factor("weight moves loss", slope, "its slope"),
    );
    fill(
      check,
      factor("add a tiny bit, and run it again", nudged.slope, "change in loss ÷ that bit"),
    );

    figure.data = { layer: name, neuron: to, input: from, factors, slope, nudged };
    const [first, second, third] = factors.map(([, value]) => threeFigures(value));
    const story = isFirst
      ? `Raise this weight a little. The sum rises ${first} times as much, ReLU passes that on, and the loss moves ${third} times as much again.`
      : `Raise this weight a little. The score rises ${first} times as much, and the loss moves ${second} times as much again.`;
    const why = `${fires ? "The block has no ink" : "The neuron was silent"}, so this weight did nothing.`;
    const verdict = Math.abs(slope - nudged.slope) < CLOSE ? "agrees" : "differs";
    const ending = `The slope is ${threeFigures(slope)}, and nudging ${verdict}.`;
    figure.say(found.empty ? EMPTY : `${slope ? story : why} ${ending}`);
  });
}
