// Ever more alike kinds, and what becomes of the gathering.

import { div, fill } from "../../core/dom.js";
import { percent, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { barList } from "../../ui/bars.js";
import { choice, slider } from "../../ui/controls.js";
import { lessonGallery } from "../../ui/gallery.js";
import { details, labelled } from "./parts/layout.js";
import { kindTag, missesOf, pictureList, tiles } from "./parts/pictures.js";
import { plane } from "./parts/plane.js";

const ROWS = ["2-wide vector", "16-wide vector", "Pixel distance"];
const LABELS = ["These two numbers", "Sixteen numbers", "Pixel distance"];

/** @param {Figure} figure */
export default function (figure) {
  const [likeness, seed] = [number("likeness", 0, 0, 0.9, 0.1), option("plane-seed", [0, 1, 2])];
  const opened = option("plane-misses", ROWS);
  const { chart, trained } = plane(figure, likeness, seed);
  const [samples, total, bars, shown] = [
    div("four-samples"),
    div(),
    barList(),
    lessonGallery(figure, 6),
  ];
  const [namingTitle, naming] = [div(), barList()];
  const behind = details("The misses, and other seeds", choice("Seed", seed, [0, 1, 2]), shown);
  figure.show(
    div(
      "with-side even",
      slider("Make the kinds alike", likeness, (share) => percent(share, 0)),
      samples,
    ),
    div(
      "with-side even",
      chart,
      div("stack", labelled(namingTitle, naming), labelled(total, bars)),
    ),
    behind,
  );

  figure.follow([trained, opened], async ([{ narrow, network, vectors }, open], ask) => {
    const { study } = narrow;
    const caption = (/** @type {number} */ n) => kindTag(narrow, study.taught[n]);
    const [wide, made] = await Promise.all([
      ask("study", { network: { ...network, width: 16 }, decimals: 4 }),
      tiles(narrow, range(study.taught.length), { caption }),
    ]);
    const compared = [study.rulers.vector_distance, wide.rulers.vector, wide.rulers.pixel_distance];
    fill(samples, made);
    fill(total, `neighbour hits, out of ${study.count}`);
    fill(namingTitle, `named rightly, out of ${study.count}`);
    naming.show(
      [study, wide].map(({ accuracy }, n) => ({
        label: LABELS[n],
        share: Number(accuracy),
        value: Math.round(Number(accuracy) * study.count),
        colour: "good",
      })),
    );
    bars.show(
      compared.map(({ found }, n) => ({
        label: LABELS[n],
        share: found / study.count,
        value: found,
        colour: n < 2 ? "accent" : "faint",
        chosen: ROWS[n] === open,
        press: {
          key: `row${n}`,
          name: `${found} of ${study.count}: ${LABELS[n]}`,
          open() {
            opened.set(ROWS[n]);
            behind.open = true;
          },
        },
      })),
    );
    const misses = missesOf(study, compared[ROWS.indexOf(open)]);
    shown.open(
      pictureList(narrow, `${LABELS[ROWS.indexOf(open)]}, misses: ${misses.length}`, misses),
    );
    const found = Object.fromEntries(compared.map((each, n) => [ROWS[n], each.found]));
    figure.data = { network, vectors, accuracy: study.accuracy, found };
    figure.say(
      network.seed ? `Trained from seed ${network.seed}, it` : "This network",
      ` names ${percent(study.accuracy, 0)} rightly, and ${compared[0].found} of ${study.count} dots find their own kind.`,
    );
  });
}
