// What survives retraining: not the vector, nor the nearest picture, but its kind.

import { div, fill } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { wired } from "../../draw/wired.js";
import { experiment, kindOf } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { barList } from "../../ui/bars.js";
import { button, choice, controls } from "../../ui/controls.js";
import { lessonGallery } from "../../ui/gallery.js";
import { details, labelled } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { picker } from "./parts/picker.js";
import { called, kindTag, pictureList, stepThrough, tiles } from "./parts/pictures.js";
import { vectorBars } from "./parts/vector-bars.js";

const QUESTIONS = ["the very same picture", "the same kind"];

/** @param {Figure} figure */
export default function (figure) {
  // Two for each other seed, one a question.
  const opened = number("agreement", 1, 0, 3);
  const other = new Signal(1);
  opened.watch((at) => other.set((at >> 1) + 1));
  other.watch((seed) => opened.set(2 * (seed - 1) + (opened.value % 2)));

  const [picture, bars, shown] = [picker(figure, current), barList(), lessonGallery(figure, 4)];
  const routes = ["first", "second"].map((which) => ({
    title: div(),
    chart: vectorBars(`Its vector in the ${which} training`),
    found: div(),
  }));
  const rows = routes.map(({ title, chart, found }) =>
    div("retrained", labelled(title, chart), labelled("nearest", found)),
  );
  const flow = wired(div("two-routes", labelled("one picture", picture), div("stack", rows)));
  const next = () => stepThrough(range(experiment.value?.study.count ?? 0));
  const behind = details("The pictures behind a count", shown);
  figure.show(
    div("with-side", flow, labelled("over the whole test set, both find", bars)),
    controls(
      button("Next picture", next, { class: "primary" }),
      choice("Retrain from seed", other, [1, 2]),
    ),
    behind,
  );

  const counted = figure.follow([experiment, opened], async ([about, at], ask) => {
    const seed = (at >> 1) + 1;
    const answer = await ask("agreement", { other: { seed } });
    const { count, labels } = about.study;
    bars.show(
      [answer.same_picture, answer.same_kind].map((found, n) => ({
        label: QUESTIONS[n],
        share: found / count,
        value: `${found} of ${count}`,
        chosen: n === at % 2,
        press: {
          key: `question${n}`,
          name: `${found} of ${count}: ${QUESTIONS[n]}`,
          open() {
            opened.set(at - (at % 2) + n);
            behind.open = true;
          },
        },
      })),
    );
    const [first, second] = answer.nearest;
    const triples = range(count).map((n) => [n, Number(first[n]), Number(second[n])]);
    const items = triples.filter(([, a, b]) => (at % 2 ? labels[a] === labels[b] : a === b));
    const title = `Seeds 0 and ${seed} find ${QUESTIONS[at % 2]}: ${items.length}`;
    shown.open(pictureList(about, title, items));
    return { about, seed, answer };
  });

  figure.follow([counted, current.chosen], async ([{ about, seed, answer }, chosen], ask) => {
    const bodies = [0, seed].map((n) => ({ network: { seed: n }, pictures: [chosen.picture] }));
    const [own, near] = await Promise.all([
      Promise.all(bodies.map((body) => ask("vectors", { ...body, decimals: 4 }))),
      Promise.all(bodies.map((body) => ask("neighbours", { ...body, k: 1, decimals: 4 }))),
    ]);
    const indices = near.map(({ by_vector }) => by_vector[0][0]);
    const [a, b] = indices.map((index) => kindOf(about, index));
    const made = await tiles(about, indices, { caption: (n) => kindTag(about, n ? b : a) });
    routes.forEach(({ title, chart, found }, n) => {
      fill(title, n ? `retrained, seed ${seed}` : "our network, seed 0");
      chart.show(own[n].vectors[0]);
      fill(found, made[n]);
    });
    flow.connect(
      routes.flatMap(({ chart }, n) => [link(picture, chart), link(chart, made[n].children[0])]),
    );
    figure.data = { seeds: [0, seed], vectors: own.map(({ vectors }) => vectors[0]), ...answer };
    const alike = indices[0] === indices[1] ? `the very same ${a}` : `a different ${a} each`;
    const both = a === b ? alike : `a ${a} and a ${b}`;
    figure.say(`For ${called(chosen)}, the two networks find ${both}.`);
  });
}
