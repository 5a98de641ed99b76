// The learner's digit flows through a hidden layer, and any neuron shows its working.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { pixels } from "../../draw/pixels.js";
import { headline } from "../../state/answer-bars.js";
import { AUTO, digit, EMPTY } from "../../state/digit.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { denseDiagram, flowing, probable } from "./parts/dense.js";

/** @param {Figure} figure */
export default function (figure) {
  const neuron = pointing(number("neuron", AUTO, AUTO, 7));
  const said = html("span", { class: "answer" });
  const diagram = denseDiagram([yourDigit(figure), "hidden layer", said], { neuron });
  const working = div("neuron-working answer");
  figure.show(diagram, !figure.dataset.brief && working);

  const reading = figure.follow([digit], async ([{ counts, empty, label }], ask) => {
    const read = await ask("dense/read", { counts, decimals: 4 });
    if (figure.classList.contains("loaded")) diagram.pulse();
    return { ...read, empty, label, point: asPoint(counts) };
  });
  figure.follow([reading, neuron], ([read, pointed]) => {
    const { point, layers, sums, activations, probabilities } = read;
    const lit = chosenOr(pointed, argmax(activations));
    diagram.show({ ...flowing(point, layers, activations), lit: { neuron: lit } });
    diagram.answers.show(probable(read));
    fill(said, headline(read));

    const [stencil, bias] = [layers[0].weights[lit], layers[0].biases[lit]];
    fill(
      working,
      term(pixels().show(point), "ink"),
      "×",
      term(pixels().show(stencil, diagram.strongest()), "stencil"),
      bias < 0 ? "−" : "+",
      term(fixed(Math.abs(bias), 1), "bias"),
      "=",
      term(fixed(sums[lit], 1), "sum"),
      "→",
      term(html("span", { class: "worked" }, fixed(activations[lit], 1)), "after ReLU"),
    );
    const votes = layers[1].weights.map((row) => row[lit]);
    const [friend, foe] = [argmax(votes), argmax(votes.map((vote) => -vote))];
    figure.data = { point, layers, sums, activations, probabilities, neuron: lit };
    figure.say(
      read.empty
        ? EMPTY
        : activations[lit] > 0
          ? `This neuron’s activation is ${fixed(activations[lit], 1)}. It votes hardest for ${friend}, and against ${foe}.`
          : "This neuron is silent for your digit, so it has no say.",
    );
  });
}

/** @param {Child} value @param {string} name */
const term = (value, name) => div("", html("b", {}, value), html("small", {}, name));
