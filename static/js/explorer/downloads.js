// The corrected labels, the neighbours and the coordinates as CSV.

import { div, fill, html } from "../core/dom.js";
import { counted } from "../core/numbers.js";
import { download } from "../core/saving.js";
import { csv } from "../core/tables.js";
import { button } from "../ui/controls.js";
import { rowsWhere } from "./finding.js";

/** @type {Record<string, (space: Space, exploration: Exploration) => (string | Real)[][]>} */
const TABLES = {
  "labels.csv"({ names, labels: given, duplicates = [] }, exploration) {
    const copies = duplicates.filter((rows) => exploration.answerTo(rows) === "copy");
    const originals = new Map(copies.map(([first, second]) => [second, names[first]]));
    const { labels } = exploration.labelled.value;
    return [
      ["row", "name", "label", "original_label", "copy_of"],
      ...names.map((name, row) => [row, name, labels[row], given[row], originals.get(row) ?? ""]),
    ];
  },
  "neighbours.csv": ({ names, neighbours = [], cosines = [] }) => [
    ["row", "name", "rank", "neighbour_row", "neighbour_name", "cosine"],
    ...neighbours.flatMap((near, row) =>
      near.flatMap((other, n) =>
        other < 0 ? [] : [[row, names[row], n + 1, other, names[other], cosines[row][n]]],
      ),
    ),
  ],
  "coordinates.csv"({ names, sphere, map = [] }, exploration) {
    const { labels } = exploration.labelled.value;
    return [
      ["row", "name", "label", "sphere_x", "sphere_y", "sphere_z", "map_x", "map_y"],
      ...sphere.flatMap((point, row) =>
        point ? [[row, names[row], labels[row], ...point, ...(map[row] ?? [])]] : [],
      ),
    ];
  },
};

/** @param {Exploration} exploration */
export function downloads(exploration) {
  const buttons = Object.entries(TABLES).map(([name, rows]) =>
    button(
      name,
      () =>
        exploration.space.value && download(name, csv(rows(exploration.space.value, exploration))),
    ),
  );
  exploration.follow([exploration.space], ({ neighbours, map }) => {
    [buttons[1].disabled, buttons[2].disabled] = [!neighbours, !map];
  });
  const changes = div("spread hint");
  exploration.follow([exploration.labelled], (space) => {
    const { labels } = exploration.labelled.value;
    const rows = rowsWhere(labels, (label, row) => label !== space.labels[row]);
    const restore = button("Restore the originals", () => exploration.restore(rows));
    changes.hidden = !rows.length;
    fill(changes, `${counted(rows.length, "label")} changed in this browser.`, restore);
  });
  const title = html("span", { class: "hint" }, "Download");
  return div("stack", div("controls downloads", title, buttons), changes);
}
