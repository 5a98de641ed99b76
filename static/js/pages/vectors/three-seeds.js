// Three trainings out of the hundred: a solid finding shows in all of them, and a shaky one may.

import { div, fill, html } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { random, shuffled } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { experiment } from "../../state/current-network.js";
import { barList } from "../../ui/bars.js";
import { button, controls } from "../../ui/controls.js";
import { outcomeOf, outcomeTag, storedTrials } from "./parts/claims.js";
import { labelled } from "./parts/layout.js";

const TIMES = ["not once", "once", "twice", "all three times"];
const FINDINGS = [
  {
    name: "beats_pixels",
    words: "On the four kinds, the vector beats even the best pixel ruler",
    measures: ["vector", "pixel_best"],
  },
  {
    name: "pixels_gather_more",
    words: "On rings, plain pixel distance beats the vector",
    measures: ["withheld_vector", "withheld_pixel_distance"],
  },
];

/** @param {Figure} figure */
export default function (figure) {
  const [deal, rows] = [number("three-seeds", 0, 0, 9999), div("stack")];
  const again = () => deal.set((deal.value + 1) % deal.max);
  figure.show(controls(button("Try three other seeds", again, { class: "primary" })), rows);

  figure.follow([deal, experiment], async ([dealt, { study }], ask) => {
    const known = await ask("claims");
    const all = storedTrials(known);
    const trials = (dealt ? shuffled(all, random(dealt)) : all).slice(0, 3);
    const outcomes = FINDINGS.map(({ name }) => trials.map((one) => outcomeOf(known, name, one)));
    const made = FINDINGS.map(({ words, measures }, row) => {
      const most = row ? study.labels.length - study.count : study.count;
      const cards = trials.map(({ seed, measurements }, n) =>
        div(
          "trial",
          div("spread", html("b", {}, `Seed ${seed}`), outcomeTag(outcomes[row][n])),
          barList().show(
            range(2).map((by) => ({
              label: by ? "pixels" : "vector",
              share: measurements[measures[by]] / most,
              value: measurements[measures[by]],
              colour: by ? "faint" : "accent",
            })),
          ),
        ),
      );
      return labelled(`“${words}” (hits, of ${most})`, div("three", cards));
    });
    fill(rows, made);
    figure.data = trials;
    const [first, second] = outcomes.map((row) => row.filter((one) => one === "holds").length);
    figure.say(`Here the first finding holds ${TIMES[first]}, and the second ${TIMES[second]}.`);
  });
}
