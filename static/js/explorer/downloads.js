// The corrected labels, the neighbours and the coordinates as CSV, and how the files were read.

import { div, fill, html } from "../core/dom.js";
import { counted, whole } from "../core/numbers.js";
import { download } from "../core/saving.js";
import { csv } from "../core/tables.js";
import { button } from "../ui/controls.js";

const MOST_SKIPPED = 200;

/** @type {Record<string, (space: Space, session: Session) => (string | Real)[][]>} */
const TABLES = {
  "labels.csv"({ names, labels: given, duplicates = [] }, session) {
    const { answers } = session.host.edits.value;
    const copies = duplicates.filter((rows) => answers[session.question(rows)] === "copy");
    const originals = new Map(copies.map(([first, second]) => [second, names[first]]));
    const { labels } = session.labelled.value;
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
  "coordinates.csv"({ names, sphere, map = [] }, session) {
    const { labels } = session.labelled.value;
    return [
      ["row", "name", "label", "sphere_x", "sphere_y", "sphere_z", "map_x", "map_y"],
      ...sphere.flatMap((point, row) =>
        point ? [[row, names[row], labels[row], ...point, ...(map[row] ?? [])]] : [],
      ),
    ];
  },
};

/** @param {Session} session */
export function downloads(session) {
  const buttons = Object.entries(TABLES).map(([name, rows]) =>
    button(
      name,
      () => session.space.value && download(name, csv(rows(session.space.value, session))),
    ),
  );
  session.follow([session.space], ({ neighbours, map }) => {
    [buttons[1].disabled, buttons[2].disabled] = [!neighbours, !map];
  });
  return div("controls downloads", html("span", { class: "hint" }, "Download"), buttons);
}

/** In plain sight, since a column taken for the wrong thing spoils all the rest. @param {Session} session */
export function reading(session) {
  const element = div("reading hint");
  session.follow([session.space], ({ notes, skipped = [] }) => {
    const listed = skipped
      .slice(0, MOST_SKIPPED)
      .map(({ name, reason }) => html("li", {}, `${name}: ${reason}`));
    const more =
      skipped.length > MOST_SKIPPED &&
      html("li", {}, `and ${whole(skipped.length - MOST_SKIPPED)} more`);
    const summary = html("summary", {}, `Skipped ${counted(skipped.length, "file")}`);
    fill(
      element,
      html("p", {}, notes.join(" ")),
      skipped.length > 0 && html("details", {}, summary, html("ul", {}, listed, more)),
    );
  });
  return element;
}
