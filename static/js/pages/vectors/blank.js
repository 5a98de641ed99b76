// A picture of one flat brightness still gets a vector and a name.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, sum, whole } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { controls, slider, toggle } from "../../ui/controls.js";
import { table } from "../../ui/table.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

/** @param {number} level */
const flat = (level) => Array(256).fill(level);

/** @param {Figure} figure */
export default function (figure) {
  const [level, standardise] = [number("blank", 0, 0, 1, 0.01), flag("standardise")];
  const [picture, cells, title, cosines] = [
    pixels("The blank picture"),
    div("quad"),
    html("span"),
    div(),
  ];
  const chart = vectorBars("The blank picture’s vector");
  figure.show(
    controls(slider("Brightness", level), toggle("Standardise", standardise)),
    div(
      "columns",
      div("two", panel("The picture", picture), panel(title, cells)),
      div("stack", panel("Its vector", chart), cosines),
    ),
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
    const count = `${whole(sum(lit.flat()))} of ${whole(lit.flat().length)}`;
    picture.show(flat(brightness));
    fill(
      cells,
      lit.map((map) => pixels().show(map, 1)),
    );
    fill(title, `Lit cells: ${count}`);
    chart.showVector(own.vectors[0]);
    fill(
      cosines,
      table(
        "",
        ["", ...near.kinds],
        [["Mean cosine", ...near.kind_cosines[0].map((cosine) => fixed(cosine))]],
      ),
    );
    figure.say(
      `It lights ${count} cells and is named ${naming(own)}. Its cosine to the all-black picture is ${fixed(grid.cosines[0][1])}.`,
    );
  });
}
