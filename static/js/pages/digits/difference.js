// Between two digits, only the difference of their stencils matters.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed, range } from "../../core/numbers.js";
import { block, stored } from "../../state/digit.js";
import { controls } from "../../ui/controls.js";
import { blockName, board, STRONG } from "./parts/board.js";
import { flow, sign, step } from "./parts/flow.js";
import { chosenOr, digitChoice, pointing } from "./parts/pointing.js";
import { goal, rivals } from "./parts/rivals.js";
import { asShown } from "./parts/rounding.js";
import { undoLink } from "./parts/your-digit.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(block);
  const boards = ["The rival’s stencil", "Your digit’s stencil", "The difference"].map((label) =>
    board(label, { pointer }),
  );
  const [names, values] = [range(2).map(() => html("span")), range(3).map(() => div("worked"))];
  const sides = ["raises", "lowers"].map((side) => html("span", { class: side }));
  const digits = digitChoice("Rival", goal);
  figure.show(
    flow(
      "subtracting",
      step(names[0], boards[0], values[0]),
      sign("−"),
      step(names[1], boards[1], values[1]),
      sign("="),
      step("where they disagree", boards[2], values[2], div("stencil-key", sides)),
    ),
    controls(digits, undoLink()),
  );

  figure.follow([rivals, stored, pointer], ([{ from, to }, { weights }, pointed]) => {
    const difference = weights[to].map((weight, at) => weight - weights[from][at]);
    const lit = chosenOr(pointed, argmax(difference));
    const [first, second] = [to, from].map((digit) => asShown(weights[digit][lit], 1));
    [weights[to], weights[from], difference].forEach((list, n) => {
      boards[n].show(list, { limit: 1.4 * STRONG, lit });
      fill(values[n], fixed([first, second, first - second][n], 1));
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
      `Filling the block in ${blockName(lit)} `,
      +gap ? `gains ${helped} a lead of ${gap} over ${other}.` : "hardly favours either.",
    );
  });
}
