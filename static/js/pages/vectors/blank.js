// A picture of one flat brightness still gets a vector and a name.

import { div, fill } from "../../core/dom.js";
import { fixed, range, sum, whole } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { wired } from "../../draw/wired.js";
import { slider } from "../../ui/controls.js";
import { table } from "../../ui/table.js";
import { details, labelled } from "./parts/layout.js";
import { fan, link } from "./parts/links.js";
import { nameBars } from "./parts/name-bars.js";
import { networkChoice, SECOND_NETWORK } from "./parts/network-choice.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

/** @param {number} level */
const flat = (level) => Array(256).fill(level);

/** @param {Figure} figure */
export default function (figure) {
  const [level, standardise] = [number("blank", 0, 0, 1, 0.01), flag("standardise")];
  const [picture, maps] = [pixels("The blank picture"), range(4).map(() => pixels())];
  const [chart, names] = [vectorBars("The blank picture’s vector", "column"), nameBars()];
  const [title, numbers, cells] = [div(), div(), div("lit-maps", maps)];
  const flow = wired(
    div(
      "blank-flow",
      labelled("nothing at all", picture),
      labelled(title, cells),
      labelled("the vector", chart),
      labelled("the name", names),
    ),
  );
  figure.show(
    flow,
    slider("Shade of grey", level),
    details("The numbers in this figure", networkChoice(standardise), numbers),
  );

  figure.follow([level, standardise], async ([brightness, repaired], ask) => {
    const body = { network: { standardise: repaired }, pictures: [flat(brightness)] };
    const [{ conv1 }, own, near, grid] = await Promise.all([
      ask("feature-maps", { ...body, decimals: 9 }),
      ask("vectors", { ...body, decimals: 4 }),
      ask("neighbours", { ...body, k: 1, decimals: 4 }),
      ask("cosine-grid", { ...body, pictures: [flat(brightness), flat(0)], decimals: 4 }),
    ]);
    const lit = conv1[0].map((map) => map.flat().map((value) => Number(value > 0)));
    const [count, toBlack] = [sum(lit.flat()), grid.cosines[0][1]];
    picture.show(flat(brightness));
    for (const [n, map] of maps.entries()) map.show(lit[n], 1);
    fill(title, `four maps, after ReLU: ${count ? whole(count) : "none"} lit`);
    chart.show(own.vectors[0]);
    const { winner, colour } = names.showNames(own);
    flow.connect(
      link(picture, cells),
      fan([cells], chart.bars()),
      fan(chart.bars(), [winner], colour),
    );
    const rows = [
      ["Probability", ...own.probabilities[0].map((share) => fixed(share))],
      ["Mean cosine", ...near.kind_cosines[0].map((cosine) => fixed(cosine))],
    ];
    fill(numbers, table(`Cosine to all black: ${fixed(toBlack)}`, ["", ...near.kinds], rows));
    figure.data = { ...own, lit: count, to_black: toBlack, kind_cosines: near.kind_cosines[0] };
    figure.say(
      repaired && SECOND_NETWORK,
      `The blank lights ${whole(count)} of the ${whole(lit.flat().length)} cells in those maps, and is named ${naming(own)}.`,
    );
  });
}
