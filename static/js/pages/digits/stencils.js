// The digit is tried against ten stencils, and the best fit wins.

import { div, fill, html } from "../../core/dom.js";
import { keyboard } from "../../core/drag.js";
import { clamp, fixed } from "../../core/numbers.js";
import { board, STRONG } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { LIT, wire } from "../../draw/wire.js";
import { DIGITS, EMPTY, leaders, reading, stored, studied } from "../../state/digit.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { inkOnStencil } from "./parts/ink-on-stencil.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(studied);
  const [pictures, scores] = [
    DIGITS.map(() => pixels()),
    DIGITS.map(() => html("span", { class: "answer" })),
  ];
  const tiles = DIGITS.map((n) => div("", html("b", {}, n), pictures[n], scores[n]));
  const all = div("tiles", tiles);
  let lit = 0;
  pointer.listenTo(tiles);
  keyboard(all, "The ten stencils and their scores", "Arrow keys move between them.", ([x, y]) =>
    pointer.choose(clamp(lit + x + 5 * y, 0, 9)),
  );
  const [image, fit, name] = [
    board("Your digit"),
    inkOnStencil("Your ink on the stencil"),
    html("span"),
  ];
  fit.classList.add("close-up");
  const key = div(
    "stencil-key",
    html("span", { class: "raises" }, "ink on orange adds"),
    html("span", { class: "lowers" }, "ink on blue subtracts"),
  );
  const diagram = flow(
    figure.dataset.brief ? "fitting brief" : "fitting",
    step(yourDigit(figure), image),
    step("ten stencils, and their scores", all),
    step(name, fit, key),
  );
  figure.show(diagram);

  figure.follow([reading, stored, pointer], ([read, { weights, biases }, pointed]) => {
    const best = leaders(read.scores);
    lit = chosenOr(pointed, read.digit);
    image.show(read.bitmap);
    for (const n of DIGITS) {
      pictures[n].show(weights[n], STRONG);
      fill(scores[n], fixed(read.scores[n], 1));
      tiles[n].classList.toggle("lit", n === lit);
      tiles[n].classList.toggle("won", best.includes(n));
    }
    fit.lay(read.bitmap, weights[lit]);
    fill(name, `your ink on stencil ${lit}`);
    diagram.connect(wire(image, all), wire(tiles[lit], fit, LIT));
    figure.data = { point: read.point, weights, biases, scores: read.scores };
    const place = best.includes(lit)
      ? "No stencil fits better."
      : `Stencil ${read.digit} fits better.`;
    figure.say(
      read.empty ? EMPTY : `Stencil ${lit} scores ${fixed(read.scores[lit], 1)}. ${place}`,
    );
  });
}
