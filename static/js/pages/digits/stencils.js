// The digit is tried against ten stencils, and the best fit wins.

import { div, fill, html } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { pixels } from "../../draw/pixels.js";
import { DIGITS, EMPTY, leaders, reading, stored, studied } from "../../state/digit.js";
import { answerBars } from "./parts/bars.js";
import { board, STRONG } from "./parts/board.js";
import { flow, step } from "./parts/flow.js";
import { chosenOr, pointing } from "./parts/pointing.js";
import { LIT, wire } from "./parts/wire.js";
import { yourDigit } from "./parts/your-digit.js";

/** @param {Figure} figure */
export default function (figure) {
  const [pointer, pictures] = [pointing(studied), DIGITS.map(() => pixels())];
  const scores = answerBars("The ten stencils and their scores", { pointer, pictures });
  const [image, fit, name] = [board("Your digit"), board("Your ink on the stencil"), html("span")];
  const key = div(
    "stencil-key",
    html("span", { class: "raises" }, "ink here adds"),
    html("span", { class: "lowers" }, "ink here subtracts"),
  );
  const diagram = flow(
    figure.dataset.brief ? "fitting brief" : "fitting",
    step(yourDigit(figure), image),
    step("ten stencils, ten scores", scores),
    step(name, fit, key),
  );
  figure.show(diagram);

  figure.follow([reading, stored, pointer], ([read, { weights, biases }, pointed]) => {
    const n = chosenOr(pointed, read.digit);
    image.show(read.point);
    for (const each of DIGITS) pictures[each].show(weights[each], STRONG);
    scores.showScores(read.scores, n);
    fit.show(weights[n], { limit: STRONG, ink: read.point });
    fill(name, `your ink on stencil ${n}`);
    diagram.connect(
      scores.rows.map((row) => wire(image, row, { width: 1, opacity: 0.6 })),
      wire(image, scores.rows[n], LIT),
      wire(scores.rows[n], fit, LIT),
    );
    figure.data = { point: read.point, weights, biases, scores: read.scores };
    const place = leaders(read.scores).includes(n)
      ? "No stencil fits better."
      : `Stencil ${read.digit} fits better.`;
    figure.say(read.empty ? EMPTY : `Stencil ${n} scores ${fixed(read.scores[n], 1)}. ${place}`);
  });
}
