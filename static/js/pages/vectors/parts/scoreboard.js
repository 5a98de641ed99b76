// How often each ruler finds a picture of the same kind. Every count opens its pictures.

import { div, fill } from "../../../core/dom.js";
import { fixed, percent, sum } from "../../../core/numbers.js";
import { number, option } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { measured, seeds } from "../../../state/current-network.js";
import { gallery } from "../../../ui/gallery.js";
import { confusion, meter, opener, table } from "../../../ui/table.js";
import { isMiss, kindTag, pairs, shelf } from "./shelf.js";

/** @typedef {{ row: Signal<string>, seed: Signal<number>, after?: () => void }} Opened */

/** @type {Record<string, string>} */
export const RULERS = {
  pixel_distance: "Pixel distance",
  pixel_angle: "Pixel angle",
  pixel_centred: "Mean-subtracted pixels",
  untrained_flat: "Untrained flat layer",
  untrained_vector: "Untrained vector",
  flat: "Flat layer",
  vector: "Vector",
  vector_distance: "Vector, by distance",
  scores: "Scores",
};

/** @param {Study} study @param {string} ruler */
const comparison = (study, ruler) =>
  study.rulers[ruler] ?? study.untrained.rulers[ruler.replace("untrained_", "")];

/** @param {Measured[]} experiments */
export const seedHeads = (experiments, alone = "found") =>
  experiments.map((_, seed) => (experiments.length > 1 ? `seed ${seed}` : alone));

/**
 * A button for each seed, showing `count` of `total`.
 * @param {Measured[]} experiments @param {string} row @param {string} title
 * @param {(about: Measured) => [count: number, total: number]} count
 * @param {Opened} opened
 */
export const seedCells = (experiments, row, title, count, opened) =>
  experiments.map((about, seed) => {
    const [found, total] = count(about);
    const which = experiments.length > 1 ? `, seed ${seed}` : "";
    const label = `${found} of ${total}: ${title}${which}`;
    const pressed =
      row === opened.row.value && seed === Math.min(opened.seed.value, experiments.length - 1);
    return opener(`${row}-${seed}`, label, meter(found / total, found), pressed, () => {
      opened.row.set(row);
      opened.seed.set(seed);
      opened.after?.();
    });
  });

/**
 * The figure's `rows` attribute lists its rulers, and `open` the one open at first. `beside` keeps
 * a second confusion table in view, and `seeds` compares the three trainings.
 * @param {Figure} figure
 */
export function scoreboard(figure) {
  const { rows = "", open, beside } = figure.dataset;
  const rulers = rows.split(" ");
  // A cell of the open table, or from 10,000 one of the table beside it. −1 opens all the misses.
  const cell = number(`${figure.id}-cell`, -1, -1, 19_999);
  const row = option(figure.id, rulers, open);
  const opened = { row, seed: number(`${figure.id}-seed`, 0, 0, 2), after: () => cell.set(-1) };
  const experiments = figure.dataset.seeds ? seeds : job([measured], (only) => only);
  const [counts, tables, shown] = [
    div("columns"),
    div("columns"),
    gallery(figure, beside ? 12 : 6),
  ];

  figure.follow([experiments, opened.row, opened.seed, cell], ([all, ruler, seed, chosen]) => {
    const about = all[Math.min(seed, all.length - 1)];
    const { study } = about;
    const [kinds, size] = [study.taught, study.taught.length];
    fill(
      counts,
      countTable(all, rulers, opened),
      cosineTable(study, rulers, all.length > 1 ? `, seed ${seed}` : ""),
    );

    const [side, at] = [Math.floor(chosen / 10_000), chosen % 10_000];
    const listed = beside && beside !== ruler ? [ruler, beside] : [ruler];
    const confusions = listed.map((name, n) => {
      const caption = `${RULERS[name]}. Rows: a picture’s kind. Columns: its neighbour’s.`;
      const choose = (/** @type {number} */ picked) => cell.set(picked + 10_000 * n);
      return confusion(
        caption,
        kinds,
        comparison(study, name).confusion,
        side === n ? at : -1,
        choose,
        (kind) => kindTag(about, kind),
      );
    });
    fill(tables, confusions, !beside && shown);

    const behind = listed[side] ?? ruler;
    const found = pairs(comparison(study, behind).nearest);
    const inCell = found.filter(
      ([one, other]) => study.labels[one] * size + study.labels[other] === at,
    );
    const misses = found.filter((pair) => isMiss(study, pair));
    const whole = chosen < 0 || at >= size * size;
    const what = whole ? "misses" : `${kinds[Math.floor(at / size)]} → ${kinds[at % size]}`;
    const items = whole ? misses : inCell;
    shown.show(shelf(about, `${RULERS[behind]}, ${what}: ${items.length}`, items));
    const hits = comparison(study, ruler).found;
    figure.say(
      `${RULERS[ruler]}: ${hits} of ${study.count} pictures (${percent(hits / study.count, 2)}) find their own kind.`,
    );
  });
  return { parts: [counts, tables, ...(beside ? [shown] : [])], opened };
}

/** @param {Measured[]} experiments @param {string[]} rulers @param {Opened} opened */
function countTable(experiments, rulers, opened) {
  const { count, rulers: compared } = experiments[0].study;
  const sizes = compared.vector.confusion.map(
    (_, kind) => experiments[0].study.labels.filter((n) => n === kind).length,
  );
  const chance = sum(sizes.map((size) => size * size)) / count ** 2;
  const rows = rulers.map((ruler) => [
    RULERS[ruler],
    ...seedCells(
      experiments,
      ruler,
      RULERS[ruler],
      ({ study }) => [comparison(study, ruler).found, count],
      opened,
    ),
  ]);
  const luck = ["Chance", ...experiments.map(() => meter(chance, fixed(chance * count, 0)))];
  const caption = `Of ${count} held-out pictures, how many find their own kind`;
  return table(caption, ["", ...seedHeads(experiments)], [...rows, luck], "counts");
}

/** @param {Study} study @param {string[]} rulers @param {string} which */
function cosineTable(study, rulers, which) {
  const rows = rulers
    .filter((ruler) => !ruler.endsWith("distance"))
    .map((ruler) => {
      const { within, across, gap } = comparison(study, ruler);
      return [
        RULERS[ruler],
        fixed(within),
        fixed(across),
        meter(Math.max(gap ?? 0, 0) / 1.2, fixed(gap)),
      ];
    });
  return table(
    `Mean cosine between two pictures${which}`,
    ["", "same kind", "different", "gap"],
    rows,
  );
}
