// What a vector's length carries, and how close its coordinates press to their limit.

import { div, fill } from "../../core/dom.js";
import { fixed, histogram, percent } from "../../core/numbers.js";
import { legend } from "../../draw/kinds.js";
import { dots, ringed, rule } from "../../draw/marks.js";
import { pickDots } from "../../draw/picking.js";
import { bars, plot } from "../../draw/plot.js";
import { measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { picker } from "./parts/picker.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Answers["vectors"]} answer */
const pointsOf = ({ lengths, probabilities }) =>
  lengths.map((length, n) => [length, Math.max(...probabilities[n])]);

/** @param {Figure} figure */
export default function (figure) {
  const scatter = plot("Confidence against length", {
    height: 260,
    x: { label: "length of the vector", domain: [1, 4.1] },
    y: {
      label: "probability of the name given",
      domain: [0.25, 1],
      format: (share) => percent(share, 0),
    },
  });
  const spread = plot("All the coordinates", {
    height: 170,
    x: { label: "value", domain: [-1, 1] },
    y: { label: "coordinates" },
  });
  const key = div();
  figure.show(
    div(
      "columns",
      div("", scatter, key),
      div("stack", spread, div("small", picker(figure, current))),
    ),
  );

  const all = figure.follow([], (_, ask) =>
    ask("vectors", { network: { seed: 0 }, pictures: "held-out", decimals: 2 }),
  );
  pickDots(
    scatter,
    () => (all.value ? pointsOf(all.value) : []),
    (index) => current.setting.set(index),
  );

  figure.follow(
    [all, measured, current.chosen],
    async ([answer, { study, styles }, chosen], ask) => {
      const own = await ask("vectors", { pictures: [chosen.picture], decimals: 4 });
      const { ceiling, saturated, correlation } = study.lengths;
      scatter.show([
        rule("x", Number(ceiling)),
        dots(pointsOf(answer), (n) => styles[study.labels[n]], 3.5),
        ringed(pointsOf(own)[0]),
      ]);
      const { counts, ...steps } = histogram(
        answer.vectors.flat().map((value) => value * 0.9999),
        [-1, 1],
        40,
      );
      const colour = (/** @type {number} */ n) => (n % 39 ? "muted" : "accent");
      spread.show([bars(counts, { ...steps, colour })], {
        y: { domain: [0, Math.max(...counts)] },
      });
      fill(key, legend(study.taught, styles));
      figure.say(
        `The vector of ${chosen.name} is ${fixed(own.lengths[0])} long, and is named ${naming(own)}. Over all the pictures, length and confidence `,
        `correlate at ${fixed(correlation)}, and ${percent(saturated, 2)} of coordinates are beyond 0.95 in size.`,
      );
    },
  );
}
