// Slide the current digit sideways, off its stencil, until the linear reader loses it.

import { div, fill, html } from "../../core/dom.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { answerColour, verdictBars } from "../../state/answer-bars.js";
import { digit, EMPTY, reader, stored } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { slider } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";
import { FURTHEST, moved, SHIFTS, slid } from "../../ui/pad/shifts.js";
import { inkOnStencil } from "./parts/ink-on-stencil.js";

/** @param {Figure} figure */
export default function (figure) {
  const shift = number("slide", 0, -FURTHEST, FURTHEST);
  const [stencil, answer] = [inkOnStencil("The digit, moved, on its stencil"), verdictBars()];
  const [under, stops] = [html("span"), div("stops")];
  const diagram = flow(
    "answering",
    step(yourDigit(figure), stencil, under),
    step(answer.name, answer.bars),
  );
  figure.show(
    diagram,
    div(
      "slide-rule",
      slider("Moved", shift, moved),
      stops,
      div(
        "hint spread",
        ["← left", "its answer at each position", "right →"].map((words) => div("", words)),
      ),
    ),
  );

  const readings = figure.follow(
    [digit, reader],
    async ([{ bitmap, empty, label }, weights], ask) => {
      const counts = SHIFTS.map((by) => countBlocks(slid(bitmap, by)));
      return {
        bitmap,
        empty,
        label,
        ...(await ask("digits/read-many", { counts, ...weights, decimals: 4 })),
      };
    },
  );
  figure.follow(
    [readings, stored, shift],
    ([{ bitmap, empty, label, digits, probabilities }, { weights }, by]) => {
      const [first, at] = [digits[FURTHEST], by + FURTHEST];
      stencil.lay(slid(bitmap, by), weights[first]);
      answer.show({ probabilities: probabilities[at], empty, label });
      fill(under, `on stencil ${first}`);
      fill(
        stops,
        !empty &&
          digits.map((said, n) =>
            html(
              "b",
              {
                class: n === at ? "lit" : null,
                style: `color: var(--${said === label ? "ink" : answerColour(said, label)})`,
              },
              said,
            ),
          ),
      );
      diagram.connect(answer.bars.wiresFrom(stencil));
      figure.data = { shifts: SHIFTS, digits, probabilities };
      const kept = ` It says ${first} at ${digits.filter((said) => said === first).length} of these ${SHIFTS.length} positions.`;
      const now = [by ? `Moved ${moved(by)}` : "Unmoved", `, the reader says ${digits[at]}.`];
      figure.say(empty ? EMPTY : [now, !figure.dataset.brief && kept]);
    },
  );
}
