// A confusion table as marks: in each kind's row, a mark for the neighbour that each picture found.

import { div, svg } from "../../../core/dom.js";
import { range, sum } from "../../../core/numbers.js";
import { marker } from "../../../draw/kinds.js";
import { button } from "../../../ui/controls.js";
import { kindTag } from "./pictures.js";

const [ROWS, MOST_MARKS] = [3, 60];

/** @param {number} count @param {KindStyle} style */
function marks(count, style) {
  const columns = Math.ceil(count / ROWS);
  const at = (/** @type {number} */ n) => `${Math.floor(n / ROWS) + 0.5} ${(n % ROWS) + 0.5}`;
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${columns} ${ROWS}`, "aria-hidden": true },
    range(count).map((n) => marker(style, `translate(${at(n)}) scale(0.42)`)),
  );
  drawing.style.setProperty("--columns", String(columns));
  return drawing;
}

/**
 * Cells are numbered in row order. Hits come first and are dim, so that the misses stand out.
 * @param {Experiment} about @param {number[][]} counts
 * @param {number} chosen @param {(cell: number) => void} choose
 */
export function tally(about, counts, chosen, choose) {
  const kinds = about.study.taught;
  const each = Math.ceil(Math.max(...counts.map(sum)) / MOST_MARKS);
  const rows = counts.map((row, own) => {
    const found = [own, ...range(row.length).filter((kind) => kind !== own)];
    const groups = found
      .filter((kind) => row[kind])
      .map((kind) => {
        const cell = own * kinds.length + kind;
        const words = `${row[kind]}: ${kinds[own]} finds ${kinds[kind]}`;
        return button(marks(Math.ceil(row[kind] / each), about.styles[kind]), () => choose(cell), {
          class: kind === own ? "hits" : "misses",
          "aria-label": words,
          title: words,
          "aria-pressed": cell === chosen,
          "data-key": `tally${cell}`,
        });
      });
    const missed = sum(row) - row[own];
    const words = div("", kindTag(about, kinds[own]), div("hint", `${missed} missed`));
    return div("tally-row", words, div("", groups));
  });
  const unit = each > 1 ? `up to ${each} pictures` : "one picture";
  const key = `A mark is ${unit}. Dim marks are hits. A bright ${kinds[1]} in the ${kinds[0]} row is a miss: a ${kinds[0]} whose nearest was a ${kinds[1]}.`;
  return div("tally", rows, div("hint", key));
}
