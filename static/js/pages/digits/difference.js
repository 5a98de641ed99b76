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

// The difference has colours of its own, since blue means "against" in the stencils beside it.
const SIDES = ["good", "accent"];

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(block);
  const boards = ["The rival’s stencil", "Your digit’s stencil", "The difference"].map((label) =>
    board(label, { pointer }),
  );
  const [names, values] = [range(2).map(() => html("span")), range(3).map(() => div("worked"))];
  const sides = SIDES.map((colour) => html("span", { style: `color: var(--${colour})` }));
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
    difference.forEach((gap, at) => {
      const strength = percent(Math.min(Math.abs(gap) / (2 * STRONG), 1));
      boards[2].cells[at].style.background =
        `color-mix(in srgb, var(--${SIDES[gap > 0 ? 0 : 1]}) ${strength}, transparent)`;
    });
    [to, from].forEach((digit, n) => {
      fill(names[n], `stencil ${digit}`);
      fill(sides[n], `ink here favours ${digit}`);
    });
    digits.show(to);
    figure.data = { from, to, difference };
    const gap = fixed(Math.abs(first - second), 1);
    const [helped, other] = difference[lit] > 0 ? [to, from] : [from, to];
    figure.say(
      "Ink in the yellow block ",
      +gap
        ? `puts ${NAMES[helped]} ${gap} further ahead of ${NAMES[other]}.`
        : "hardly favours either.",
    );
  });
}
