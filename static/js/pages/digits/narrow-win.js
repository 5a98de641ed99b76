// A challenge: win softmax with a small share.

import { percent } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { leaders } from "../../state/digit.js";
import { judge } from "../../ui/challenge.js";
import { button, controls } from "../../ui/controls.js";
import { scoreDiagram } from "./parts/scores.js";

/** @param {Figure} figure */
export default function (figure) {
  const scores = numbers("narrow-win", [0, 0, 0, 2, 0, 0, 0, 0, 0, 0], -3, 3);
  const diagram = scoreDiagram((n, score) => scores.set(scores.value.with(n, score)), 3, {
    locked: 3,
  });
  figure.show(diagram, controls(button("Start again", () => scores.set(scores.initial))));
  figure.follow([scores], ([given]) => {
    const probabilities = diagram.show(given.with(3, 2));
    const first = leaders(probabilities);
    const outcome = !first.includes(3) ? "loses" : first.length > 1 ? "only ties" : "wins";
    figure.data = { scores: given.with(3, 2), probabilities };
    judge(
      figure,
      outcome === "wins" && probabilities[3] < 0.2,
      `Three has ${percent(probabilities[3], 0)} and ${outcome}.`,
      probabilities[3] >= 0.2 && " It has to fit inside the dashed box, which is a fifth.",
    );
  });
}
