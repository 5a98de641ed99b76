// How often each ruler finds a picture of the same kind. Every count opens its pictures.

import { div, fill } from "../../../core/dom.js";
import { counted, fixed, percent, sum, whole } from "../../../core/numbers.js";
import { number, option } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { measured, seeds } from "../../../state/current-network.js";
import { barList } from "../../../ui/bars.js";
import { lessonGallery } from "../../../ui/gallery.js";
import { meter, opener, table } from "../../../ui/table.js";
import { labelled } from "./layout.js";
import { missesOf, pairs, pictureList } from "./pictures.js";
import { tally } from "./tally.js";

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

/** @param {Measured[]} all */
export const seedHeads = (all, alone = "found") =>
  all.map((_, seed) => (all.length > 1 ? `seed ${seed}` : alone));

/** @param {number} count */
export const findOwnKind = (count) => (count === 1 ? "finds its own kind" : "find their own kind");

/** Which training a count comes from, unless it is the lesson's own. @param {number} seed */
export const underSeed = (seed) => (seed ? `, from seed ${seed}` : "");

/**
 * One ruler's count as a bar that opens it. Pixels are grey, and what a network made is violet.
 * @param {string} ruler @param {number} found @param {number} total @param {Opened} opened
 * @returns {import("../../../ui/bars.js").Bar}
 */
export const rulerBar = (ruler, found, total, { row, after }) => ({
  label: RULERS[ruler],
  share: found / total,
  value: found,
  colour: ruler.startsWith("pixel") ? "faint" : "accent",
  chosen: ruler === row.value,
  press: {
    key: ruler,
    name: `${found} of ${total}: ${RULERS[ruler]}`,
    open() {
      row.set(ruler);
      after?.();
    },
  },
});

/**
 * A table's cell for each seed, showing `count` of `total`.
 * @param {Measured[]} all @param {string} row @param {string} title
 * @param {(about: Measured) => [count: number, total: number]} count
 * @param {Opened} opened
 */
export const seedCells = (all, row, title, count, opened) =>
  all.map((about, seed) => {
    const [found, total] = count(about);
    const which = all.length > 1 ? `, seed ${seed}` : "";
    const label = `${found} of ${total}: ${title}${which}`;
    const pressed =
      row === opened.row.value && seed === Math.min(opened.seed.value, all.length - 1);
    return opener(`${row}-${seed}`, label, meter(found / total, found), pressed, () => {
      opened.row.set(row);
      opened.seed.set(seed);
      opened.after?.();
    });
  });

/**
 * The figure's `rows` attribute lists its rulers and `open` the one open at first. Those in `more`
 * wait among its numbers, where `seeds` compares the three trainings.
 * @param {Figure} figure @param {Record<string, Child>} pictured What to draw with a ruler's bar.
 */
export function scoreboard(figure, pictured = {}) {
  const { rows = "", more, open } = figure.dataset;
  const [inView, rulers] = [rows.split(" "), [rows, more ?? []].flat().join(" ").split(" ")];
  // A cell of the open ruler's tally, or from 10,000 of the first ruler's. −1 opens all the misses.
  const cell = number(`${figure.id}-cell`, -1, -1, 19_999);
  const row = option(figure.id, rulers, open);
  const opened = { row, seed: number(`${figure.id}-seed`, 0, 0, 2), after: () => cell.set(-1) };
  const trainings = figure.dataset.seeds ? seeds : job([measured], (only) => only);
  const [bars, total, marks, tables] = [barList(), div(), div(), div("columns")];
  const shown = lessonGallery(figure, 6);

  figure.follow([trainings, row, opened.seed, cell], ([all, ruler, wanted, chosen]) => {
    if (chosen >= 10_000) {
      row.set(rulers[0]);
      return cell.set(chosen % 10_000);
    }
    const seed = Math.min(wanted, all.length - 1);
    const about = all[seed];
    const { count, labels, taught } = about.study;
    const compared = comparison(about.study, ruler);
    const chance = sum(compared.confusion.map((kind) => sum(kind) ** 2)) / count;
    fill(total, `hits, out of ${count}${underSeed(seed)}`);
    bars.show([
      { label: "Guessing", share: chance / count, value: fixed(chance, 0), colour: "edge" },
      ...[...new Set([...inView, ruler])].map((each) => ({
        ...rulerBar(each, comparison(about.study, each).found, count, opened),
        ...(each === "vector" && rows.includes("untrained") && { label: "Trained vector" }),
        under: pictured[each],
      })),
    ]);
    fill(
      marks,
      labelled(
        "what each kind found",
        tally(about, compared.confusion, chosen, (at) => cell.set(at === chosen ? -1 : at)),
      ),
    );
    fill(tables, countTable(all, rulers, opened), cosineTable(about.study, rulers, seed));

    const [own, other] = [Math.floor(chosen / taught.length), chosen % taught.length];
    const items = taught[own]
      ? pairs(compared.nearest).filter(([a, b]) => labels[a] === own && labels[b] === other)
      : missesOf(about.study, compared);
    const what = taught[own] ? `${taught[own]} → ${taught[other]}` : "misses";
    shown.open(pictureList(about, `${RULERS[ruler]}, ${what}: ${items.length}`, items));
    figure.data = all.map(({ study }, n) => ({
      seed: all.length > 1 ? n : undefined,
      kinds: taught,
      rulers: Object.fromEntries(rulers.map((each) => [each, comparison(study, each)])),
    }));
    figure.say(
      `${RULERS[ruler]}${underSeed(seed)}: ${whole(compared.found)} of ${counted(count, "picture")} `,
      `(${percent(compared.found / count, 0)}) ${findOwnKind(compared.found)}.`,
    );
  });
  return { bars: labelled(total, bars), marks, shown, tables, opened };
}

/** @param {Measured[]} all @param {string[]} rulers @param {Opened} opened */
function countTable(all, rulers, opened) {
  const { count } = all[0].study;
  const rows = rulers.map((ruler) => [
    RULERS[ruler],
    ...seedCells(
      all,
      ruler,
      RULERS[ruler],
      ({ study }) => [comparison(study, ruler).found, count],
      opened,
    ),
  ]);
  const caption = `Of ${counted(count, "test picture")}, how many find their own kind`;
  return table(caption, ["", ...seedHeads(all)], rows, "counts");
}

/** @param {Study} study @param {string[]} rulers @param {number} seed */
function cosineTable(study, rulers, seed) {
  const rows = rulers
    .filter((ruler) => !ruler.endsWith("distance"))
    .map((ruler) => {
      const { within, across, gap } = comparison(study, ruler);
      return [RULERS[ruler], fixed(within), fixed(across), fixed(gap)];
    });
  const caption = `Mean cosine between two pictures${underSeed(seed)}`;
  return table(caption, ["", "same kind", "different", "gap"], rows);
}
