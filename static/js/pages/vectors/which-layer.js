// The three layers compared, with the sphere following the choice.

import { div, fill } from "../../core/dom.js";
import { reach } from "../../core/numbers.js";
import { details, labelled } from "./parts/layout.js";
import { neighbourSphere } from "./parts/neighbour-sphere.js";
import { called } from "./parts/pictures.js";
import { RULERS, scoreboard } from "./parts/scoreboard.js";
import { vectorBars } from "./parts/vector-bars.js";

const LAYERS = ["flat", "vector", "scores"];

/** @param {Figure} figure */
export default function (figure) {
  const charts = LAYERS.map((layer) => vectorBars(`${RULERS[layer]} of the chosen picture`));
  const [widths, title] = [LAYERS.map(() => div("hint")), div()];
  const pictured = LAYERS.map((layer, n) => [layer, div("layer-numbers", charts[n], widths[n])]);
  const { bars, marks, shown, tables, opened } = scoreboard(figure, Object.fromEntries(pictured));
  const space = neighbourSphere(figure, { layer: opened.row, seed: opened.seed });
  figure.show(
    div("with-side even", bars, labelled(title, space.element)),
    details("The numbers in this figure", tables, div("columns", marks, shown)),
  );

  figure.follow([space.found], async ([{ body, chosen }], ask) => {
    const asked = { network: body.network, pictures: [chosen.picture], decimals: 2 };
    const answers = await Promise.all(LAYERS.map((layer) => ask("vectors", { ...asked, layer })));
    answers.forEach(({ vectors: [vector] }, n) => {
      charts[n].show(vector, reach(vector));
      fill(widths[n], `${vector.length} numbers for ${called(chosen)}`);
    });
    fill(title, `placed by the ${RULERS[body.layer].toLowerCase()}`);
  });
}
