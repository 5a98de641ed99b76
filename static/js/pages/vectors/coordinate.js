// The test pictures laid out by one coordinate, under each of three seeds.

import { div, fill, svg } from "../../core/dom.js";
import { argmax, fixed, range, sum } from "../../core/numbers.js";
import { random } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { dots, ringed } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { experiment } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { slider } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { kindTag, plural, tiles } from "./parts/pictures.js";

const SHOWN = 6;

/** @param {string[]} kinds @returns {Mark} */
const rowNames =
  (kinds) =>
  ({ x, y, box: [left] }) =>
    kinds.map((kind, n) => [
      svg("path", { class: "rule", d: `M${x(-1)} ${y(n)}H${x(1)}` }),
      svg("text", { class: "lane", x: left, y: y(n) + 4 }, kind),
    ]);

/** @param {Figure} figure */
export default function (figure) {
  const coordinate = number("coordinate", 7, 1, 16);
  const panels = range(3).map((seed) => ({
    title: div(),
    strip: div("sorted"),
    chart: plot(`The coordinate under seed ${seed}`, {
      height: () => (innerWidth > 640 ? 220 : 120),
      x: { domain: [-1.42, 1.05], ticks: [-1, 0, 1], format: (at) => fixed(at, 0) },
      y: { domain: [3.5, -0.5], ticks: [] },
    }),
  }));
  figure.show(
    slider("Lay them out by coordinate", coordinate),
    div(
      "seed-panels",
      panels.map(({ title, strip, chart }) =>
        labelled(title, chart, strip, div("hint", "samples, from lowest to highest")),
      ),
    ),
  );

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
      const picks = columns.flatMap((values) => {
        const order = range(values.length).sort((a, b) => values[a] - values[b]);
        return range(SHOWN).map((n) => order[Math.round((n * (order.length - 1)) / (SHOWN - 1))]);
      });
      const highest = columns.map((values) => {
        const totals = taught.map((_, kind) => sum(values.filter((_, n) => labels[n] === kind)));
        return taught[argmax(totals)];
      });
      const made = await tiles(about, picks);
      panels.forEach(({ title, strip, chart }, seed) => {
        const jitter = random(1); // so that equal values do not hide one another
        const points = columns[seed].map((value, n) => [value, labels[n] + 0.6 * (jitter() - 0.5)]);
        chart.show([
          rowNames(taught),
          dots(points, (n) => about.styles[labels[n]], 3.5),
          ringed(points[index ?? -1] ?? [], 8),
        ]);
        fill(title, `seed ${seed}: highest for `, kindTag(about, highest[seed]));
        fill(strip, made.slice(seed * SHOWN, (seed + 1) * SHOWN));
      });
      figure.data = { coordinate: which, kinds: taught, labels, by_seed: columns, highest };
      const [a, b, c] = highest.map(plural);
      figure.say(
        `Coordinate ${which} is highest for ${a} under seed 0, ${b} under seed 1 and ${c} under seed 2.`,
      );
    },
  );
}
