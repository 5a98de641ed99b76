// Does it work? How often an item's nearest neighbour is of its own kind.
// It is counted here, from the neighbours that Python found, so that it follows every new label.

import { div, fill, html } from "../core/dom.js";
import { percent, range, sum, whole } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { confusion, meter, table } from "../ui/table.js";
import { rowsWhere } from "./finding.js";

const MOST_CONFUSED = 12; // kinds in the table
const MOST_DIFFERENT = 200;

/** As `score` in app/space/score.py. @param {number[][]} neighbours @param {string[]} labels */
function scoreOf(neighbours, labels) {
  const named = neighbours.map((near, row) => {
    const first = near.find((other) => labels[other]);
    return labels[row] && first !== undefined ? labels[first] : "";
  });
  /** Of each kind, how many were tested and how many were wrong. @type {Map<string, number[]>} */
  const kinds = new Map();
  named.forEach((name, row) => {
    if (!name) return;
    const [tested, wrong] = kinds.get(labels[row]) ?? [0, 0];
    kinds.set(labels[row], [tested + 1, wrong + Number(name !== labels[row])]);
  });
  const [sizes, wrongs] = [0, 1].map((n) => [...kinds.values()].map((counts) => counts[n]));
  const [tested, right] = [sum(sizes), sum(sizes) - sum(wrongs)];
  const chance = sum(sizes.map((size) => size * (size - 1))) / (tested * (tested - 1));
  return kinds.size < 2 ? null : { named, kinds, tested, right, accuracy: right / tested, chance };
}

/** @param {Exploration} exploration */
export function scoring(exploration) {
  const element = div("stack scoring");
  const fold = html("details", {}, html("summary", {}, "Which kinds it confuses"));
  const matrix = fold.appendChild(div());
  exploration.follow([exploration.space, exploration.labelled], (space) => {
    if (!space.neighbours)
      return fill(element, html("p", { class: "hint" }, "Finding the neighbours…"));
    const { labels } = exploration.labelled.value;
    const score = scoreOf(space.neighbours, labels);
    const agreeing = space.other && comparison(exploration, space);
    if (!score) {
      const advice =
        "To tell, it needs labels of two kinds. Select a region of the map, and label it.";
      return fill(element, html("p", {}, advice), agreeing);
    }
    /** @param {Child} name @param {string} about @param {number} share */
    const row = (name, about, share) => [
      [name, " ", html("small", {}, about)],
      meter(share, ""),
      percent(share),
    ];
    const [other, pixels] = [space.other, space.pixels].map(
      (rival) => rival && scoreOf(rival.neighbours, labels),
    );
    const rows = [
      other
        ? row("First set", space.source, score.accuracy)
        : row("These vectors", "", score.accuracy),
      ...(other ? [row("Second set", String(space.other?.source), other.accuracy)] : []),
      ...(pixels ? [row("Pixels", "raw colours", pixels.accuracy)] : []),
      row("Chance", "a random pick", score.chance),
    ];
    const scores = table("", ["Neighbour chosen by", "Bar", "Same kind"], rows, "scores");
    const sentence = [
      html("b", {}, `${whole(score.right)} of ${exploration.counted(score.tested)}`),
      score.right === 1
        ? " has a nearest neighbour of its own kind."
        : " have a nearest neighbour of their own kind.",
      pixels && pixels.right >= score.right && " Plain pixels do at least as well.",
    ];
    fill(matrix, confused(exploration, score));
    fill(element, html("p", {}, sentence), scores, agreeing, fold);
  });
  return element;
}

/** Pressing a cell selects its items. @param {Exploration} exploration @param {NonNullable<ReturnType<typeof scoreOf>>} score */
function confused(exploration, score) {
  const { labels, kinds: all } = exploration.labelled.value;
  const worst = [...score.kinds].sort((a, b) => b[1][1] - a[1][1]).slice(0, MOST_CONFUSED);
  const kinds = all.filter((kind) => worst.some(([each]) => each === kind));
  const places = new Map(kinds.map((kind, n) => [kind, n]));
  const counts = kinds.map(() => kinds.map(() => 0));
  score.named.forEach((name, n) => {
    const [row, column] = [places.get(labels[n]), places.get(name)];
    if (row !== undefined && column !== undefined) counts[row][column]++;
  });
  const some =
    score.kinds.size > kinds.length ? ` The ${kinds.length} kinds with most mistakes.` : "";
  const slips = counts.flatMap((row, n) => row.map((count, m) => (n === m ? 0 : count)));
  const [most, at] = [Math.max(...slips), slips.indexOf(Math.max(...slips))];
  /** @param {number} cell */
  const kindsAt = (cell) => [kinds[Math.floor(cell / kinds.length)], kinds[cell % kinds.length]];
  const [own, nearest] = kindsAt(at);
  const example = most
    ? ` The commonest mix-up: ${whole(most)} of “${own}” ${most === 1 ? "is" : "are"} nearest to “${nearest}”.`
    : "";
  const caption = `A row is a kind, and a column its nearest neighbour’s kind.${example} Press a cell to see them.${some}`;
  /** @param {number} cell */
  const select = (cell) => {
    const [kind, name] = kindsAt(cell);
    const rows = rowsWhere(labels, (label, row) => label === kind && score.named[row] === name);
    exploration.select(rows, `${whole(rows.length)} “${kind}” nearest to a “${name}”`);
  };
  return confusion(caption, kinds, counts, -1, select, (kind) =>
    html("span", { class: "tag" }, kind),
  );
}

/** @param {Exploration} exploration @param {Space} space */
function comparison(exploration, { neighbours = [], other, agreement }) {
  const differing = () => {
    const shared = neighbours.map(
      (near, row) => near.filter((n) => other?.neighbours[row].includes(n)).length,
    );
    const rows = range(shared.length).sort((a, b) => shared[a] - shared[b]);
    const some = rows.slice(0, Math.min(MOST_DIFFERENT, Math.ceil(rows.length / 10)));
    exploration.select(some, `The ${exploration.counted(some.length)} on which they differ most`);
  };
  return [
    html(
      "p",
      {},
      "The two sets agree on ",
      html("b", {}, percent(agreement ?? null, 0)),
      " of the neighbours. The sphere and the map show the first.",
    ),
    div("controls", button("Where they differ most", differing, { "data-key": "differ" })),
  ];
}
