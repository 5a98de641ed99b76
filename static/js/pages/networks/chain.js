// Any one weight's slope as a chain of factors, checked against nudging that weight.

import { div, fill, html } from "../../core/dom.js";
import { argmax } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { asPoint, blockName } from "../../draw/board.js";
import { AUTO, EMPTY } from "../../state/digit.js";
import { labelled } from "../../state/labelled.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice, controls } from "../../ui/controls.js";
import { carriedBack, showSigned } from "./parts/blame.js";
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
  diagram.classList.add("backwards", "signed");
  for (const [n, end] of [diagram.picture, diagram.bars].entries()) {
    end.addEventListener("click", () => layer.set(LAYERS[n]));
    end.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && layer.set(LAYERS[n]));
  }
  const [chain, check] = [div("factors"), div("factors")];
  figure.show(
    controls(
      choice("A weight", layer, LAYERS, (name) =>
        name === "scores" ? "out of a neuron" : "into a neuron",
      ),
    ),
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
          ["weight → sum", point[block], "the block’s ink"],
          ["sum → neuron", +fires, fires ? "ReLU is open" : "ReLU is shut"],
          ["neuron → loss", gradients.hidden[unit], "blame from ten wires"],
        ]
      : [
          ["weight → score", before.hidden[unit], "the neuron’s value"],
          ["score → loss", gradients.scores[score], "probability − target"],
        ];
    const slope = factors.reduce((product, [, value]) => product * value, 1);
    diagram.show({
      point,
      stencils: before.weights.hidden1,
      values: before.hidden,
      outOf: carriedBack(step),
      lit: isFirst ? { pixel: block, neuron: unit } : { neuron: unit, digit: score },
    });
    showSigned(diagram.bars, gradients.scores, isFirst ? -1 : score);
    const signs = factors.map((_, n) => html("i", {}, n + 1 < factors.length ? "×" : "="));
    fill(
      chain,
      factors.map((each, n) => [factor(...each), signs[n]]),
      factor("weight → loss", slope, "its slope"),
    );
    fill(check, factor("add a millionth: the loss moves by", nudged.slope, "millionths"));

    figure.data = { layer: name, neuron: to, input: from, factors, slope, nudged };
    const which = isFirst
      ? `${blockName(block)} to neuron ${unit + 1}`
      : `neuron ${unit + 1} to the score for ${score}`;
    const agree = Math.abs(slope - nudged.slope) < CLOSE;
    const why = fires
      ? "The block has no ink, so the weight did nothing."
      : "The neuron was silent, so the weight did nothing.";
    const verdict = slope
      ? `Nudging ${agree ? "agrees" : "differs"}: ${threeFigures(nudged.slope)}.`
      : why;
    figure.say(
      found.empty
        ? EMPTY
        : `The weight from ${which} has a slope of ${threeFigures(slope)}. ${verdict}`,
    );
  });
}
