// The held-out pictures, sorted by one coordinate under each of three seeds.

import { div, fill, panel } from "../../core/dom.js";
import { argmax, range, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { dots, ringed } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { experiment } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { slider } from "../../ui/controls.js";
import { thumbnail } from "../../ui/gallery.js";
import { describe } from "./parts/shelf.js";

const SHOWN = 8;

/** @param {Figure} figure */
export default function (figure) {
  const [coordinate, key] = [number("coordinate", 3, 1, 16), div()];
  const rows = range(3).map((seed) => ({
    strip: div("sorted"),
    chart: plot(`The coordinate under seed ${seed}`, {
      height: 100,
      x: { label: "its value", domain: [-1, 1] },
      y: { domain: [-0.8, 3.6], ticks: [] },
    }),
  }));
  const panels = rows.map(({ strip, chart }, seed) =>
    panel(`Seed ${seed}, lowest to highest`, strip, chart),
  );
  figure.show(slider("Sort by coordinate", coordinate), div("stack modest", panels), key);

  const all = figure.follow([], (_, ask) =>
    Promise.all(
      range(3).map((seed) =>
        ask("vectors", { network: { seed }, pictures: "held-out", decimals: 2 }),
      ),
    ),
  );
  figure.follow(
    [all, experiment, coordinate, current.chosen],
    async ([answers, about, which, { index }]) => {
      const { labels, taught } = about.study;
      const columns = answers.map(({ vectors }) => vectors.map((vector) => vector[which - 1]));
      const picks = columns.map((values) => {
        const order = range(values.length).sort((a, b) => values[a] - values[b]);
        return range(SHOWN).map((n) => order[Math.round((n * (order.length - 1)) / (SHOWN - 1))]);
      });
      const pictures = await about.pixels(picks.flat());
      rows.forEach(({ strip, chart }, seed) => {
        const points = columns[seed].map((value, n) => [value, 3 - labels[n]]);
        chart.show([
          dots(points, (n) => about.styles[labels[n]], 3.5),
          ringed(points[index ?? -1] ?? []),
        ]);
        const made = picks[seed].map((picked, n) =>
          thumbnail(
            pictures[seed * SHOWN + n],
            describe(about, picked)[0],
            null,
            () => current.setting.set(picked),
            `sorted${seed}-${n}`,
          ),
        );
        fill(strip, made);
      });
      fill(key, legend(taught, about.styles));
      const highest = columns.map(
        (values) =>
          taught[argmax(taught.map((_, kind) => sum(values.filter((_, n) => labels[n] === kind))))],
      );
      const bySeed = highest.map((kind, seed) => `${kind} under seed ${seed}`);
      figure.say(`Coordinate ${which} is highest, on average, for ${bySeed.join(", ")}.`);
    },
  );
}
