// The three layers compared, with the sphere following the choice.

import { div, fill } from "../../core/dom.js";
import { percent, reach } from "../../core/numbers.js";
import { current } from "../../state/picture.js";
import { explorer } from "./parts/explorer.js";
import { drawer, labelled } from "./parts/layout.js";
import { picker } from "./parts/picker.js";
import { RULERS, scoreboard } from "./parts/scoreboard.js";
import { vectorBars } from "./parts/vector-bars.js";
import { wired } from "./parts/wires.js";

const LAYERS = ["flat", "vector", "scores"];

/** @param {Figure} figure */
export default function (figure) {
  const { bars, marks, shown, tables, opened } = scoreboard(figure);
  const space = explorer(figure, { layer: opened.row, seed: opened.seed });
  const [picture, title] = [picker(figure, current), div()];
  const charts = LAYERS.map((layer) => vectorBars(`The picture’s ${RULERS[layer].toLowerCase()}`));
  const names = LAYERS.map(() => div());
  const steps = charts.map((chart, n) => labelled(names[n], chart));
  const flow = wired(div("three-layers", labelled("picture", picture), steps));
  figure.show(
    flow,
    div("with-side reversed", bars, labelled(title, space.element)),
    drawer("The numbers", tables, div("columns", marks, shown)),
  );

  figure.follow([space.found], async ([{ body, chosen, kept }], ask) => {
    const asked = { network: body.network, pictures: [chosen.picture], decimals: 2 };
    const answers = await Promise.all(LAYERS.map((layer) => ask("vectors", { ...asked, layer })));
    answers.forEach(({ vectors: [vector] }, n) => {
      charts[n].show(vector, reach(vector));
      steps[n].classList.toggle("chosen", LAYERS[n] === body.layer);
      fill(names[n], `${RULERS[LAYERS[n]].toLowerCase()}: ${vector.length}`);
    });
    flow.connect(charts.map((to, n) => ({ from: charts[n - 1] ?? picture, to })));
    fill(title, `${RULERS[body.layer].toLowerCase()}, keeping ${percent(kept, 0)} of the spread`);
  });
}
