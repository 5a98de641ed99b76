// One score against nine zeros: winning is not the same as having half.

import { div, fill, html } from "../../core/dom.js";
import { fixed, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { softmax } from "../../core/softmax.js";
import { DIGITS } from "../../state/digit.js";
import { controls, slider } from "../../ui/controls.js";
import { asShown } from "./parts/rounding.js";

const ORDER = [3, ...DIGITS.filter((n) => n !== 3)];

/** @param {Figure} figure */
export default function (figure) {
  const lead = number("lead", 2, 0, 5, 0.05);
  const parts = ORDER.map((n) => html("div", { style: `--kind: var(--kind${n})` }));
  const [three, rest] = [html("b", { style: "color: var(--kind3)" }), html("b")];
  const whole = html(
    "div",
    { class: "lead-whole", role: "img", "aria-label": "The ten shares" },
    parts,
  );
  figure.show(
    div("lead-race", div("lead-names", three, rest), whole, div("lead-half", "half")),
    controls(slider("Three’s score", lead)),
  );

  figure.follow([lead], ([score]) => {
    const probabilities = softmax(DIGITS.map((n) => (n === 3 ? score : 0)));
    const [won, each] = [probabilities[3], probabilities[0]];
    ORDER.forEach((n, place) => {
      parts[place].style.width = percent(probabilities[n], 3);
      fill(parts[place], probabilities[n] > 0.035 && n);
    });
    fill(three, `three: ${percent(asShown(won, 2), 0)}`);
    fill(rest, `the other nine: ${percent(1 - asShown(won, 2), 0)}`);
    figure.data = { score, probabilities };
    if (!score) return figure.say(`All ten tie, at ${percent(each, 0)} each.`);
    figure.say(
      `A score of ${fixed(score, 2)} gets ${percent(asShown(won, 2), 0)}, against ${percent(each, 0)} for each rival. `,
      won > 0.5 ? "Now it beats all nine together." : "It wins with less than half.",
    );
  });
}
