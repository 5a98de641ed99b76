// Scores → exponentials → shares.

import { number } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { step } from "../../draw/flow.js";
import { dragged, reading, verdict } from "../../state/digit.js";
import { undoLink, yourDigit } from "../../state/your-digit.js";
import { button, controls, slider } from "../../ui/controls.js";
import { scoreDiagram } from "./parts/scores.js";

/** @param {Figure} figure */
export default function (figure) {
  // The lesson shows this twice. Only the second offers the slider, unless a link has moved it.
  const { raising } = figure.dataset;
  const constant = number(raising ? "raised" : "constant", 0, -5, 5, 0.1);
  const adding = slider("Add to every score", constant);
  adding.hidden = !raising;
  constant.watch((added) => (adding.hidden &&= !added));
  const scores = () => (dragged.value.length ? dragged.value : (reading.value?.scores ?? []));
  const image = board("Your digit");
  /** @param {number} n @param {number} score */
  const drag = (n, score) => dragged.set(scores().with(n, score - constant.value));
  const diagram = scoreDiagram(drag, 12, { from: step(yourDigit(figure), image) });
  const reset = button("Reset the scores", () => {
    dragged.set([]);
    constant.set(0);
  });
  figure.show(diagram, controls(adding, reset, undoLink()));

  figure.follow([reading, dragged, constant], ([read, own, added]) => {
    const shown = scores().map((score) => score + added);
    const probabilities = diagram.show(shown);
    image.show(read.point);
    reset.disabled = !own.length && !added;
    figure.data = { scores: shown, exponentials: shown.map(Math.exp), probabilities };
    if (own.length) figure.say("These scores were set by hand. ", verdict({ probabilities }));
    else if (read.empty) figure.say("The pad is empty, so these scores are the biases alone.");
    else figure.say(verdict({ probabilities }));
  });
}
