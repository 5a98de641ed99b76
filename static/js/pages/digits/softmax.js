// Scores → exponentials → shares.

import { argmax, fixed, percent } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { changeDigit, DIGITS, edits, HESITANT_THREE, reading, source } from "../../state/digit.js";
import { button, controls, slider } from "../../ui/controls.js";
import { scoreTable } from "./parts/scores.js";

/** @param {Figure} figure */
export default function (figure) {
  // Empty until a score is dragged, which means the current digit's own scores.
  const dragged = numbers(
    "scores",
    [],
    -700,
    700,
    (list) => list.length === 0 || list.length === 10,
  );
  let digit = source.value;
  source.watch((next) => {
    if (next !== digit) dragged.set([]);
    digit = next;
  });
  const constant = number("constant", 0, -5, 5, 0.1);
  const scores = () => (dragged.value.length ? dragged.value : (reading.value?.scores ?? []));
  const rows = scoreTable((n, score) => dragged.set(scores().with(n, score - constant.value)), 12);
  /** @param {number[]} preset */
  const use = (preset) => {
    dragged.set(preset);
    constant.set(0);
  };
  figure.show(
    controls(
      button("Your digit’s scores", () => use([])),
      button("One 2, nine 0s", () => use(DIGITS.map((n) => (n === 3 ? 2 : 0)))),
      button("The hesitant three", () => {
        edits.set([]);
        changeDigit({ example: HESITANT_THREE });
        use([]);
      }),
      slider("Add to every score", constant),
    ),
    rows,
  );

  figure.follow([reading, dragged, constant], ([read, own, added]) => {
    const shown = scores().map((score) => score + added);
    const shares = rows.show(shown);
    const best = argmax(shares);
    figure.data = { scores: shown, probabilities: shares };
    if (read.empty && !own.length)
      return figure.say("The pad is empty, so these scores are the biases alone.");
    const rest = `the other nine share ${percent(1 - shares[best], 2)}`;
    figure.say(
      `Three scores ${fixed(shown[3])} and gets ${percent(shares[3], 2)}. `,
      `The winner is ${best} with ${percent(shares[best], 2)}; ${rest}.`,
    );
  });
}
