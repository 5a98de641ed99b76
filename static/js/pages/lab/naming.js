// What the network calls the held-out pictures. Each cell opens its pictures.

import { div, fill } from "../../core/dom.js";
import { percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { measured } from "../../state/current-network.js";
import { gallery } from "../../ui/gallery.js";
import { confusion } from "../../ui/table.js";
import { kindTag, shelf } from "../vectors/parts/shelf.js";

/** @param {Figure} figure */
export default function (figure) {
  const [cell, holder, shown] = [number("named", -1, -1, 9999), div(), gallery(figure, 21)];
  figure.show(div("columns", holder, shown));

  figure.follow([measured, cell], ([about, at]) => {
    const { taught, labels, named, count, accuracy, untrained, confusion: counts } = about.study;
    const caption = "Rows: a picture’s kind. Columns: the name it is given.";
    fill(
      holder,
      counts &&
        confusion(
          caption,
          taught,
          counts,
          at,
          (n) => cell.set(n),
          (kind) => kindTag(about, kind),
        ),
    );
    const [kind, name] = [taught[Math.floor(at / taught.length)], taught[at % taught.length]];
    const items = range(count).filter((n) =>
      kind ? labels[n] * taught.length + named[n] === at : labels[n] !== named[n],
    );
    shown.show(
      shelf(
        about,
        `${kind ? `“${kind}” named “${name}”` : "Misnamed"}: ${items.length}`,
        items.map((n) => [n]),
      ),
    );
    figure.say(
      `It names ${percent(accuracy, 2)} of ${count} held-out pictures rightly. Untrained, it named ${percent(untrained.accuracy, 2)}.`,
    );
  });
}
