// A kind that was never taught: where it lands, and whether it gathers.

import { div, fill } from "../../core/dom.js";
import { fixed, range, sum } from "../../core/numbers.js";
import { number, Setting } from "../../core/settings.js";
import { job, Signal } from "../../core/signals.js";
import { pixels } from "../../draw/pixels.js";
import { experiment, seeds } from "../../state/current-network.js";
import { barList } from "../../ui/bars.js";
import { lessonGallery } from "../../ui/gallery.js";
import { table } from "../../ui/table.js";
import { currentOr } from "./parts/current-or.js";
import { details, labelled } from "./parts/layout.js";
import { neighbourSphere } from "./parts/neighbour-sphere.js";
import { called, isMiss, kindTag, pairs, pictureList } from "./parts/pictures.js";
import {
  findOwnKind,
  RULERS,
  rulerBar,
  seedCells,
  seedHeads,
  underSeed,
} from "./parts/scoreboard.js";
import { naming } from "./parts/vector-bars.js";

const ROWS = ["pixel_distance", "pixel_centred", "flat", "vector", "scores"];

const firstWithheld = job([experiment], ([{ study }]) =>
  study.count < study.labels.length ? study.count : null,
);

/** @param {Figure} figure */
export default function (figure) {
  // A ruler, or the number of a name that they are given.
  const row = new Setting("withheld", "vector", (text) =>
    ROWS.includes(text) || /^\d\d?$/.test(text) ? text : undefined,
  );
  const opened = { row, seed: number("withheld-seed", 0, 0, 2) };
  const slot = currentOr(firstWithheld);
  const space = neighbourSphere(figure, {
    slot,
    withheld: new Signal(true),
    seed: opened.seed,
    angles: [1.2, 0.2],
    faded: true,
  });
  const [total, bars, tables, shown] = [div(), barList(), div("columns"), lessonGallery(figure, 6)];
  const [chosenWords, picture] = [div(), pixels("The chosen picture")];
  const near = div(
    "chosen-and-nearest",
    labelled("chosen", picture),
    labelled("its nearest", space.strip("vector")),
  );
  const numbers = details("The numbers in this figure", shown, tables);
  numbers.open = !ROWS.includes(row.value);
  const parts = [
    div(
      "with-side",
      space.element,
      div("stack", near, div("hint centred", chosenWords), labelled(total, bars)),
    ),
    numbers,
  ];
  figure.show(parts);

  figure.follow([space.found], async ([{ body, chosen }], ask) => {
    const answer = await ask("vectors", {
      network: body.network,
      pictures: [chosen.picture],
      decimals: 4,
    });
    picture.show(chosen.pixels);
    fill(chosenWords, `The network names ${called(chosen)} ${naming(answer)}.`);
  });

  figure.follow([seeds, row, opened.seed], ([all, open, wanted]) => {
    const seed = Math.min(wanted, all.length - 1);
    const about = all[seed];
    const { study } = about;
    for (const part of parts) part.hidden = !study.withheld;
    figure.data = all.map((each) => ({ kinds: study.kinds, ...each.study.withheld }));
    if (!study.withheld)
      return figure.say("This network was taught every kind. Withhold one and train again.");
    const { count, rulers } = study.withheld;
    fill(total, `of ${count}, how many find their own kind${underSeed(seed)}`);
    const kin = study.labels.slice(study.count).map((own) => study.labels.filter((n) => n === own));
    const chance = sum(kin.map(({ length }) => (length - 1) / (study.labels.length - 1)));
    bars.show([
      { label: "Guessing", share: chance / count, value: fixed(chance, 0), colour: "edge" },
      ...ROWS.map((each) => rulerBar(each, rulers[each].found, count, opened)),
    ]);
    fill(tables, withheldTables(all, opened));

    const ruler = open in rulers ? open : "vector";
    const strays = pairs(rulers[ruler].nearest, study.count).filter((pair) => isMiss(study, pair));
    const name = study.taught[Number(open)];
    const named = range(count)
      .map((n) => [study.count + n])
      .filter(([n]) => study.named[n] === Number(open));
    const list = name
      ? pictureList(about, `Named “${name}”: ${named.length}`, named)
      : pictureList(about, `${RULERS[ruler]}, misses: ${strays.length}`, strays);
    shown.open({ ...list, choose: slot.choose });
    const { found } = rulers[ruler];
    figure.say(`${RULERS[ruler]}${underSeed(seed)}: ${found} of ${count} ${findOwnKind(found)}.`);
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
