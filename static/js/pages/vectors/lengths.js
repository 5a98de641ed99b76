// What a vector's length carries, and how close its coordinates press to their limit.

import { div, fill } from "../../core/dom.js";
import { fixed, histogram, percent } from "../../core/numbers.js";
import { legend } from "../../draw/kinds.js";
import { dots, ringed, rule } from "../../draw/marks.js";
import { pickDots } from "../../draw/picking.js";
import { bars, plot } from "../../draw/plot.js";
import { measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { bigNumber } from "../../ui/bars.js";
import { details, labelled } from "./parts/layout.js";
import { picker } from "./parts/picker.js";
import { called } from "./parts/pictures.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

/** @param {Answers["vectors"]} answer */
const pointsOf = ({ lengths, probabilities }) =>
  lengths.map((length, n) => [length, Math.max(...probabilities[n])]);

/** @param {Figure} figure */
export default function (figure) {
  const scatter = plot("Confidence against length", {
    height: (width) => Math.min(380, 0.75 * width),
    x: { label: "length of the vector", domain: [1, 4.1] },
    y: {
      label: "how sure of its name",
      domain: [0.25, 1],
      format: (share) => percent(share, 0),
    },
  });
  const spread = plot("All the coordinates", {
    height: 170,
    x: { label: "value", domain: [-1, 1] },
    y: { label: "coordinates" },
  });
  const [key, length, chart] = [div(), div(), vectorBars("The chosen picture’s vector")];
  const side = [labelled("chosen", picker(figure, current)), labelled("its vector", chart)];
  figure.show(
    div("with-side", div("", scatter, key), div("stack", div("chosen-and-nearest", side), length)),
    details("How large the coordinates are", spread),
  );

  const all = figure.follow([], (_, ask) =>
    ask("vectors", { network: { seed: 0 }, pictures: "held-out", decimals: 2 }),
  );
  pickDots(scatter, () => (all.value ? pointsOf(all.value) : []), current.setting);

  figure.follow(
    [all, measured, current.chosen],
    async ([answer, { study, styles }, chosen], ask) => {
      const own = await ask("vectors", { pictures: [chosen.picture], decimals: 4 });

      scatter.show([
        rule("x", Number(study.lengths.ceiling)),
        dots(pointsOf(answer), (n) => styles[study.labels[n]], 3.5),
        ringed(pointsOf(own)[0]),
      ]);
      const { counts, ...steps } = histogram(
        answer.vectors.flat().map((value) => value * 0.9999),
        [-1, 1],
        40,
      );
      const colour = (/** @type {number} */ n) => (n % 39 ? "faint" : "accent");
      spread.show([bars(counts, { ...steps, colour })], {
        y: { domain: [0, Math.max(...counts)] },
      });
      fill(key, legend(study.taught, styles));
      chart.show(own.vectors[0]);
      fill(length, bigNumber(fixed(own.lengths[0], 2), "its length"));
      figure.data = { chosen: own, length_and_confidence: pointsOf(answer), ...study.lengths };
      figure.say(
        `The vector of ${called(chosen)} is ${fixed(own.lengths[0], 2)} long, and it is named ${naming(own)}.`,
      );
    },
  );
}
