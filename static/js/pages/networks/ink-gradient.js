// The gradient carried on to the picture: where ink would make it more of some other digit.

import { fill, html, svg } from "../../core/dom.js";
import { argmax, reach } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint, blockName, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { colourKey } from "../../draw/network/diagram.js";
import { pixels } from "../../draw/pixels.js";
import { wire } from "../../draw/wire.js";
import { AUTO, DIGITS, EMPTY } from "../../state/digit.js";
import { aDigit } from "../../state/labelled.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice } from "../../ui/controls.js";
import { aimed, goal } from "./parts/goal.js";
import { threeFigures } from "./parts/writing.js";

/** A path along every side that has ink on one hand only. @param {number[]} bitmap */
const outlineOf = (bitmap) =>
  bitmap
    .map((ink, n) => {
      const [x, y] = [n % 32, n >> 5];
      const [left, above] = [x ? bitmap[n - 1] : ink, bitmap[n - 32] ?? ink];
      return (left === ink ? "" : `M${x} ${y}v1`) + (above === ink ? "" : `M${x} ${y}h1`);
    })
    .join("");

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(number("ink-block", AUTO, AUTO, 63));
  const [image, advice] = ["Your digit", "Where to add ink and where to rub it out"].map((label) =>
    board(label, { pointer }),
  );
  const [ink, name, small] = [svg("path"), html("span"), DIGITS.map(() => pixels())];
  advice.append(
    svg("svg", { class: "ink-outline", viewBox: "0 0 32 32", "aria-hidden": true }, ink),
  );
  advice.classList.add("answer");
  const goals = choice("Goal", goal, DIGITS, (n) => [small[n], n]);
  goals.classList.add("goals");
  const diagram = flow(
    "wishing",
    step(yourDigit(figure), image),
    step(name, advice, colourKey("ink helps", "ink hurts")),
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
      const lit = chosenOr(
        chosen,
        argmax(downhill[goal].map((gain, n) => gain * (16 - counts[n]))),
      );
      image.show(asPoint(counts), { lit });
      ink.setAttribute("d", outlineOf(bitmap));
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
              `More ink at ${blockName(lit)} ${slope < 0 ? "lowers" : "raises"} the loss for ${goal}. The slope there is `,
              html("b", { class: "worked" }, threeFigures(slope)),
              `, and nudging that block gives ${threeFigures(check)}.`,
            ],
      );
    },
  );
}
