// Multiply a picture by a constant: the shape stays, and the vector wanders.

import { div, fill, panel } from "../../core/dom.js";
import { fixed, percent, range } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { dots, line, note, ringed, rule } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { experiment } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { controls, slider, toggle } from "../../ui/controls.js";
import { picker } from "./parts/picker.js";

const STEP = 0.05;
const FACTORS = range(60).map((n) => +((n + 1) * STEP).toFixed(2));

/**
 * With the `repair` attribute, a switch swaps in a network that standardises.
 * @param {Figure} figure
 */
export default function (figure) {
  const [factor, standardise] = [number("factor", 1, STEP, 3, STEP), flag("sweep-standardise")];
  const [picture, key] = [pixels("The picture, multiplied"), div()];
  const chart = plot("Cosine against brightness", {
    height: 290,
    x: { label: "every pixel multiplied by", domain: [0, 3] },
    y: {
      label: "cosine to its vector as drawn",
      domain: [-1, 1.2],
      ticks: [-1, -0.5, 0, 0.5, 1],
      format: (n) => fixed(n, 1),
    },
  });
  figure.show(
    div(
      "beside",
      div("steps", panel("As drawn", picker(figure, current)), panel("Multiplied", picture)),
      div("", chart, key),
    ),
    controls(
      slider("Multiply by", factor),
      figure.dataset.repair && toggle("Standardise", standardise),
    ),
  );

  const swept = figure.follow(
    [experiment, current.chosen, standardise],
    async ([about, chosen, repaired], ask) => {
      const network = repaired && figure.dataset.repair ? { standardise: true } : about.network;
      const firsts = about.study.taught
        .slice(0, 4)
        .map((_, kind) => about.picture(about.study.labels.indexOf(kind)));
      const body = {
        network,
        pictures: [chosen.picture, ...firsts],
        factors: FACTORS,
        decimals: 4,
      };
      return { about, chosen, ...(await ask("brightness-sweep", body)) };
    },
  );

  figure.follow(
    [swept, factor],
    ([{ about, chosen, cosines, to_black: toBlack, named, confidence }, by]) => {
      const [at, [names]] = [Math.round(by / STEP) - 1, named];
      const [own, ...others] = cosines.map((row) => row.map((cosine, n) => [FACTORS[n], cosine]));
      const style = (/** @type {number} */ n) => about.styles[about.study.taught.indexOf(names[n])];
      const changes = range(names.length).filter((n) => n > 0 && names[n] !== names[n - 1]);
      picture.show(chosen.pixels.map((value) => by * value));
      chart.show([
        ...others.map((points, kind) => line(points, about.styles[kind].colour, { width: 1 })),
        ...changes.map((n) => rule("x", FACTORS[n] - STEP / 2)),
        ...changes
          .slice(-3)
          .map((n, k) =>
            note(
              [FACTORS[n], -0.6 - 0.2 * k],
              `${names[n - 1]} → ${names[n]}`,
              FACTORS[n] > 2 ? "end" : "start",
            ),
          ),
        line(
          toBlack[0].map((cosine, n) => [FACTORS[n], cosine]),
          "ink",
          { dashed: true, width: 1.5 },
        ),
        line(own, "edge"),
        dots(own, style, 4),
        ringed(own[at]),
      ]);
      fill(key, legend(about.study.taught, about.styles));
      figure.say(
        `At ${fixed(by, 2)} times its brightness, ${chosen.name} is named “${names[at]}” (${percent(confidence[0][at])}). `,
        `Its cosine is ${fixed(cosines[0][at])} to where it started, and ${fixed(toBlack[0][at])} to the blank picture.`,
      );
    },
  );
}
