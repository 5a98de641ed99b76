// The gradient carried on to the picture: where ink would make it more of some other digit.

import { fill, html } from "../../core/dom.js";
import { argmax, reach } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint, blockName, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { colourKey } from "../../draw/network/columns.js";
import { pixels } from "../../draw/pixels.js";
import { wire } from "../../draw/wire.js";
import { AUTO, DIGITS, EMPTY } from "../../state/digit.js";
import { aDigit } from "../../state/labelled.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice } from "../../ui/controls.js";
import { aimed, goal } from "./parts/goal.js";
import { threeFigures } from "./parts/writing.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(number("ink-block", AUTO, AUTO, 63));
  const [image, advice] = ["Your digit", "Where to add ink and where to rub it out"].map((label) =>
    board(label, { pointer }),
  );
  const [ink, name, small] = [pixels(), html("span"), DIGITS.map(() => pixels())];
  ink.classList.add("see-through", "faintly");
  advice.append(ink);
  advice.classList.add("answer");
  const goals = choice("Goal", goal, DIGITS, (n) => [small[n], n]);
  goals.classList.add("goals");
  const diagram = flow(
    "wishing",
    step(yourDigit(figure), image),
    step(name, advice, colourKey("add ink", "rub out")),
    step("choose a goal", goals),
  );
  figure.show(diagram);

  const traced = figure.follow([aimed], async ([current], ask) => ({
    ...current,
    ...(await ask("gradients/ink", { counts: current.counts })),
  }));
  figure.follow(
    [traced, pointer],
    ([{ counts, bitmap, empty, goal, gradients, nudged }, chosen]) => {
      const downhill = gradients.map((row) => row.map((slope) => -slope));
      // Until one is chosen, the block with most to gain from being filled.
      const lit = chosenOr(chosen, argmax(downhill[goal].map((gain, n) => gain * (16 - counts[n]))));
      image.show(asPoint(counts), { lit });
      ink.show(bitmap);
      advice.show(downhill[goal], { limit: reach(downhill[goal]), lit });
      for (const n of DIGITS) small[n].show(downhill[n], reach(downhill[n]));
      goals.querySelectorAll("input")[goal].checked = true;
      fill(name, `to be more of ${aDigit(goal)}`);
      diagram.connect(wire(image, advice));
      figure.data = { goal, block: lit, gradients: gradients[goal], nudged: nudged[goal] };
      const [slope, check] = [gradients, nudged].map((table) => table[goal][lit]);
      figure.say(
        empty
          ? EMPTY
          : [
              `At ${blockName(lit)}, the slope is `,
              html("b", { class: "worked" }, threeFigures(slope)),
              `, so ink there makes it ${slope < 0 ? "more" : "less"} of ${aDigit(goal)}. Nudging that block gives ${threeFigures(check)}.`,
            ],
      );
    },
  );
}
