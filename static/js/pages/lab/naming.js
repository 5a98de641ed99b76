// What the network calls pictures that it did not learn from. Each cell opens its pictures.

import { follow } from "../../core/address.js";
import { div, fill, html } from "../../core/dom.js";
import { counted, percent, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { tag } from "../../draw/kinds.js";
import { latest } from "../../state/current-network.js";
import { gallery } from "../../ui/gallery.js";
import { confusion } from "../../ui/table.js";
import { tile } from "./parts/thumb.js";
import { model } from "./state/model.js";
import { tryItem } from "./state/tried.js";

/** @param {Item} picture */
function open(picture) {
  tryItem(picture);
  if (document.getElementById("new-picture")) follow("#new-picture");
}

/** @param {Figure} figure */
export default function (figure) {
  const [cell, holder, shown] = [number("named", -1, -1, 9999), div(), gallery("Pictures", 120)];
  figure.show(div("columns mistakes", shown, holder));
  cell.watch(shown.rewind);

  figure.follow([model, cell], ([now, at]) => {
    if (!now?.score || !now.file) return;
    const { items, named, styleOf, score, file } = now;
    const { kinds } = file;
    const cells = items.map(({ kind }, n) => {
      const [row, column] = [kind, named[n] ?? ""].map((name) => kinds.indexOf(name));
      return row < 0 || column < 0 ? -1 : row * kinds.length + column;
    });
    const counts = kinds.map(() => kinds.map(() => 0));
    for (const each of cells)
      if (each >= 0) counts[Math.floor(each / kinds.length)][each % kinds.length]++;
    const caption =
      "Rows: a picture’s kind. Columns: the name it is given. The diagonal is right answers.";
    const choose = (/** @type {number} */ n) => cell.set(n === at ? -1 : n);
    fill(
      holder,
      confusion(caption, kinds, counts, at, choose, (kind) => tag(kind, styleOf(kind))),
    );

    const [kind, name] = [kinds[Math.floor(at / kinds.length)], kinds[at % kinds.length]];
    const places = [...items.keys()].filter((n) =>
      kind ? cells[n] === at : cells[n] >= 0 && named[n] !== items[n].kind,
    );
    /** @param {number} n */
    const said = (n) =>
      html("span", { class: named[n] === items[n].kind ? null : "called" }, `said ${named[n]}`);
    const title = kind ? `“${kind}” named “${name}”` : "Misnamed";
    fill(shown.caption, div("title", `${title}: ${whole(places.length)}`));
    shown.show(places, (page) => page.map((n) => tile(items[n], styleOf, open, said(n))));
    figure.data = { kinds, confusion: counts, ...score };
    const untrained = now.encoder === "small" && latest.value?.study.untrained.accuracy;
    figure.say(
      `It names ${whole(score.right)} of ${counted(score.tested, "picture")} rightly (${percent(score.accuracy, 0)}), without having learned from ${score.tested === 1 ? "it" : "them"}.`,
      typeof untrained === "number" && ` Untrained, it named ${percent(untrained, 0)}.`,
    );
  });
}
