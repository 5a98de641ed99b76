// Between two digits, only the difference of their stencils matters.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed, percent, range } from "../../core/numbers.js";
import { board, STRONG } from "../../draw/board.js";
import { flow, sign, step } from "../../draw/flow.js";
import { block, stored } from "../../state/digit.js";
import { chosenOr, digitChoice, pointing } from "../../state/pointing.js";
import { undoLink } from "../../state/your-digit.js";
import { controls } from "../../ui/controls.js";
import { goal, NAMES, rivals } from "./parts/rivals.js";
import { asShown } from "./parts/rounding.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(block);
  const boards = ["The rival’s stencil", "Your digit’s stencil", "The difference"].map((label) =>
    board(label, { pointer }),
  );
  const [names, values] = [range(2).map(() => html("span")), range(3).map(() => div("worked"))];
  const sides = range(2).map(() => html("span"));
  const digits = digitChoice("Rival", goal);
  figure.show(
    flow(
      "subtracting",
      step(names[0], boards[0], values[0]),
      sign("−"),
      step(names[1], boards[1], values[1]),
      sign("="),
      step("the difference", boards[2], values[2], div("stencil-key", sides)),
    ),
    controls(digits, undoLink()),
  );

  figure.follow([rivals, stored, pointer], ([{ from, to }, { weights }, pointed]) => {
    const difference = weights[to].map((weight, at) => weight - weights[from][at]);
    const lit = chosenOr(pointed, argmax(difference));
    const [first, second] = [to, from].map((digit) => asShown(weights[digit][lit], 1));
    [weights[to], weights[from], difference].forEach((list, n) => {
      boards[n].show(n < 2 ? list : list.map(() => 0), { limit: 1.4 * STRONG, lit });
      fill(values[n], fixed([first, second, first - second][n], 1));
    });
    // The digits' own colours, since blue means “against” in the stencils beside it. Two of those
    // can be alike, so one is striped.
    difference.forEach((gap, at) => {
      const strength = percent(Math.min(Math.abs(gap) / (1.5 * STRONG), 1));
      const ink = `color-mix(in srgb, var(--kind${gap > 0 ? to : from}) ${strength}, transparent)`;
      boards[2].cells[at].style.background =
        gap > 0 ? ink : `repeating-linear-gradient(45deg, ${ink} 0 3px, transparent 0 6px)`;
    });
    [to, from].forEach((digit, n) => {
      fill(names[n], `stencil ${digit}`);
      fill(sides[n], `${n ? "striped" : "solid"} favours ${digit}`).style.color =
        `var(--kind${digit})`;
    });
    digits.show(to);
    figure.data = { from, to, difference };
    const gap = fixed(Math.abs(first - second), 1);
    const [helped, other] = difference[lit] > 0 ? [to, from] : [from, to];
    figure.say(
      "Filling the yellow block ",
      +gap
        ? `gains ${gap} points for ${NAMES[helped]} over ${NAMES[other]}.`
        : "hardly favours either.",
    );
  });
}
