// All 650 stored numbers, and what changing one does.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed, range, whole } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { board, STRONG } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { verdictBars } from "../../state/answer-bars.js";
import {
  block,
  edits,
  editWeights,
  marks,
  reading,
  stored,
  studied,
  verdict,
} from "../../state/digit.js";
import { chosenOr, digitChoice, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls, rangeInput } from "../../ui/controls.js";

const BIAS = 64; // its place among a digit's 65 numbers

/** The edits so far, as [place, value] pairs. */
const pairs = () => range(edits.value.length / 2).map((n) => edits.value.slice(2 * n, 2 * n + 2));

/** @param {Figure} figure */
export default function (figure) {
  const [pointer, onBias] = [pointing(block), new Signal(false)];
  let shown = { digit: 0, at: 0 };
  /** @param {number} value */
  function edit(value) {
    const { digit, at } = shown;
    // Held still, or the figure would move on as soon as the edit changed the answer.
    studied.set(digit);
    if (at !== BIAS) block.set(at);
    const place = 65 * digit + at;
    editWeights([
      ...pairs()
        .filter(([other]) => other !== place)
        .flat(),
      place,
      value,
    ]);
  }
  const stencil = board("The stencil’s weights", { pointer, press: () => onBias.set(false) });
  const bias = button("", () => onBias.set(!onBias.value), { class: "bias" });
  block.watch(() => onBias.set(false));
  const input = rangeInput("The chosen number", { min: -10, max: 10, step: 0.1 }, edit);
  const [value, name, tally] = [html("b"), html("span"), div("tally")];
  const dial = div("dial", value, input);
  const [image, answer, digits] = [
    board("Your digit"),
    verdictBars(),
    digitChoice("Stencil", studied),
  ];
  const diagram = flow(
    "editing",
    step(name, div("", bias, stencil)),
    step("change one", dial),
    step(yourDigit(figure), image),
    step(answer.name, answer.bars, tally),
  );
  const reset = button("Reset the reader", () => editWeights([]));
  figure.show(digits, diagram, controls(reset));

  figure.follow(
    [reading, stored, studied, pointer, onBias],
    ([read, { weights, biases }, chosen, pointed, biased]) => {
      const n = chosenOr(chosen, read.digit);
      const inked = argmax(weights[n].map((weight, at) => weight * read.point[at]));
      const lit = biased ? BIAS : chosenOr(pointed, inked);
      const numbers = [...weights[n], biases[n]];
      const marked = pairs().map(([place]) => place - 65 * n);
      shown = { digit: n, at: lit };
      stencil.show(weights[n], {
        limit: 2 * STRONG,
        text: weights[n].map((weight) => fixed(weight, 1)),
        lit: biased ? -1 : lit,
        marked,
      });
      fill(name, `the 64 weights for ${n}`);
      fill(bias, `edit its bias, ${fixed(biases[n], 1)}`);
      bias.ariaPressed = String(biased);
      fill(value, fixed(numbers[lit], 1));
      input.valueAsNumber = numbers[lit];
      digits.show(n);
      image.show(read.point, { lit });
      answer.show(read);
      diagram.connect(
        wire(stencil.cells[lit] ?? bias, dial, LIT),
        !biased && wire(dial, image.cells[lit], LIT),
        answer.bars.wiresFrom(image),
      );
      figure.data = { weights, biases, point: read.point, probabilities: read.probabilities };
    },
  );
  figure.follow([reading, marks], ([read, { right, count }]) => {
    const changed = edits.value.length / 2;
    reset.disabled = !changed;
    fill(tally, html("b", {}, whole(right)), ` of ${whole(count)} digits right`);
    figure.say(`You have changed ${changed} of its 650 numbers. ${verdict(read)}`);
  });
}
