// A kind that was never taught: where it lands, what it is called, and whether it gathers.

import { div, fill, html } from "../../core/dom.js";
import { fixed, percent, range } from "../../core/numbers.js";
import { number, Setting } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { seeds } from "../../state/current-network.js";
import { gallery } from "../../ui/gallery.js";
import { table } from "../../ui/table.js";
import { explorer } from "./parts/explorer.js";
import { RULERS, seedCells, seedHeads } from "./parts/scoreboard.js";
import { isMiss, kindTag, pairs, shelf } from "./parts/shelf.js";
import { naming } from "./parts/vector-bars.js";

const ROWS = ["pixel_distance", "pixel_centred", "flat", "vector", "scores"];

/** @param {Figure} figure */
export default function (figure) {
  // A ruler, or the number of a name that they are given.
  const row = new Setting("withheld", "vector", (text) =>
    ROWS.includes(text) || /^\d\d?$/.test(text) ? text : undefined,
  );
  const opened = { row, seed: number("withheld-seed", 0, 0, 2) };
  const space = explorer(figure, {
    withheld: new Signal(true),
    seed: opened.seed,
    angles: [1.2, 0.2],
  });
  const [tables, cosines, shown] = [div("stack"), div("stack"), gallery(figure, 6)];
  const chosenWords = html("p", { class: "hint centred" });
  const parts = [
    div("columns", div("", space.element, chosenWords), tables),
    div("columns", cosines, shown),
  ];
  figure.show(parts);

  figure.follow([space.found], async ([{ body, chosen }], ask) => {
    const answer = await ask("vectors", {
      network: body.network,
      pictures: [chosen.picture],
      decimals: 4,
    });
    fill(chosenWords, `${chosen.name} is named ${naming(answer)}`);
  });

  figure.follow([seeds, row, opened.seed], ([all, open, seed]) => {
    const about = all[Math.min(seed, all.length - 1)];
    const { study } = about;
    for (const part of parts) part.hidden = !study.withheld;
    if (!study.withheld)
      return figure.say("This network was taught every kind. Withhold one and train again.");
    const { count, rulers, confidence } = study.withheld;
    const [found, named, ...nearness] = withheldTables(all, opened);
    fill(tables, found, named);
    fill(cosines, nearness);

    const taughtAs = study.taught[Number(open)];
    const near = pairs((rulers[open] ?? rulers.vector).nearest, study.count);
    const strays = near.filter((pair) => isMiss(study, pair));
    const called = range(count)
      .map((n) => [study.count + n])
      .filter(([n]) => study.named[n] === Number(open));
    const ruler = RULERS[open] ?? RULERS.vector;
    if (taughtAs) shown.show(shelf(about, `Named “${taughtAs}”: ${called.length}`, called));
    else
      shown.show(
        shelf(about, `${ruler}: the ${strays.length} that stray come first`, [
          ...new Set([...strays, ...near]),
        ]),
      );
    figure.say(
      `${ruler}: ${count - strays.length} of ${count} find their own kind. `,
      `Every one is named wrongly, at a mean probability of ${percent(confidence)}.`,
    );
  });
}

/** @param {Measured[]} all @param {import("./parts/scoreboard.js").Opened} opened */
function withheldTables(all, opened) {
  const { kinds, taught } = all[0].study;
  const of = (/** @type {Measured} */ about) =>
    /** @type {NonNullable<Study["withheld"]>} */ (about.study.withheld);
  const { count } = of(all[0]);
  const found = ROWS.map((ruler) => [
    RULERS[ruler],
    ...seedCells(
      all,
      ruler,
      RULERS[ruler],
      (about) => [of(about).rulers[ruler].found, count],
      opened,
    ),
  ]);
  const named = taught.map((kind, n) => [
    kindTag(all[0], kind),
    ...seedCells(all, String(n), `named ${kind}`, (about) => [of(about).named[n], count], opened),
  ]);
  const cosines = kinds.slice(taught.length).map((own, from) => {
    const rows = kinds.map((kind, to) => [
      kindTag(all[0], kind),
      ...all.map((about) => fixed(of(about).rulers.vector.cosines[from][to])),
    ]);
    return table(
      `Mean cosine from “${own}” to each kind`,
      ["", ...seedHeads(all, "cosine")],
      rows,
      "counts",
    );
  });
  return [
    table(`Of ${count}, how many find their own kind`, ["", ...seedHeads(all)], found, "counts"),
    table("What they are named", ["", ...seedHeads(all, "named")], named, "counts"),
    ...cosines,
  ];
}
