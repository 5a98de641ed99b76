// Does it work? How often an item's nearest neighbour is of its own kind.
// It is counted here, from the neighbours that Python found, so that it follows every new label.

import { div, fill, html } from "../core/dom.js";
import { counted, percent, range, sum, whole } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { confusion, meter, table } from "../ui/table.js";
import { rowsWhere } from "./finding.js";

const MOST_CONFUSED = 12; // kinds in the table
const MOST_DIFFERENT = 200;

/** As `score` in app/space/score.py. @param {number[][]} neighbours @param {string[]} labels */
export function scoreOf(neighbours, labels) {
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

/** @param {Session} session @param {string} [own] What to call these vectors. */
export function scoring(session, own) {
  const element = div("stack scoring");
  const fold = html("details", {}, html("summary", {}, "Which kinds it confuses"));
  const matrix = fold.appendChild(div());
  session.follow([session.space, session.labelled], (space) => {
    if (!space.neighbours)
      return fill(element, html("p", { class: "hint" }, "Finding the neighbours…"));
    const { labels } = session.labelled.value;
    const score = scoreOf(space.neighbours, labels);
    const agreeing = space.other && comparison(session, space);
    if (!score) {
      const advice =
        "To tell, it needs labels of two kinds. Select a region of the map, and label it.";
      return fill(element, html("p", {}, advice), agreeing);
    }
    const rivals = [space.other, space.pixels].flatMap((rival) => {
      const theirs = rival && scoreOf(rival.neighbours, labels);
      return theirs
        ? {
            name: rival === space.other ? `Second set (${rival.source})` : rival.source,
            share: theirs.accuracy,
          }
        : [];
    });
    const rows = [
      {
        name: space.other ? `First set, drawn (${space.source})` : (own ?? "These vectors"),
        share: score.accuracy,
      },
      ...rivals,
      { name: "Chance", share: score.chance },
    ].map(({ name, share }) => [name, meter(share, percent(share))]);
    const scores = table("", ["Measured by", "Right"], rows, "scores");
    const sentence = [
      "The nearest neighbour is of its own kind for ",
      html("b", {}, `${whole(score.right)} of ${counted(score.tested, "item")}`),
      ".",
    ];
    fill(matrix, confused(session, score));
    fill(element, html("p", {}, sentence), scores, agreeing, fold);
  });
  return element;
}

/** Pressing a cell selects its items. @param {Session} session @param {NonNullable<ReturnType<typeof scoreOf>>} score */
function confused(session, score) {
  const { labels, kinds: all } = session.labelled.value;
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
  const caption = `Rows are labels, and columns the neighbours’ labels.${some}`;
  /** @param {number} cell */
  const select = (cell) => {
    const [kind, name] = [kinds[Math.floor(cell / kinds.length)], kinds[cell % kinds.length]];
    const rows = rowsWhere(labels, (label, row) => label === kind && score.named[row] === name);
    session.select(rows, `${whole(rows.length)} “${kind}” nearest to a “${name}”`);
  };
  return confusion(caption, kinds, counts, -1, select, (kind) =>
    html("span", { class: "tag" }, kind),
  );
}

/** @param {Session} session @param {Space} space */
function comparison(session, { neighbours = [], other, agreement }) {
  const differing = () => {
    const shared = neighbours.map(
      (near, row) => near.filter((n) => other?.neighbours[row].includes(n)).length,
    );
    const rows = range(shared.length).sort((a, b) => shared[a] - shared[b]);
    const some = rows.slice(0, Math.min(MOST_DIFFERENT, Math.ceil(rows.length / 10)));
    session.select(some, `The ${counted(some.length, "item")} on which they differ most`);
  };
  return [
    html(
      "p",
      {},
      "The two sets agree on ",
      html("b", {}, percent(agreement ?? null, 0)),
      " of the neighbours.",
    ),
    div("controls", button("Where they differ most", differing, { "data-key": "differ" })),
  ];
}
