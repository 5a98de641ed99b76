// What survives retraining: not the vectors, nor the nearest picture, but its kind.

import { div, fill } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { experiment } from "../../state/current-network.js";
import { gallery } from "../../ui/gallery.js";
import { meter, opener, table } from "../../ui/table.js";
import { shelf } from "./parts/shelf.js";

const QUESTIONS = ["same nearest picture", "same nearest kind"];

/** @param {Figure} figure */
export default function (figure) {
  const [opened, holder, shown] = [number("agreement", 1, 0, 3), div(), gallery(figure, 4)];
  figure.show(div("columns", holder, shown));

  const both = figure.follow([], (_, ask) =>
    Promise.all([1, 2].map((seed) => ask("agreement", { other: { seed } }))),
  );
  figure.follow([both, experiment, opened], ([answers, about, at]) => {
    const { count, labels } = about.study;
    const rows = answers.map(({ cosine, same_picture, same_kind }, row) => [
      `seed\u00a0${row + 1}`,
      fixed(cosine),
      ...[same_picture, same_kind].map((found, column) => {
        const [cell, label] = [2 * row + column, `${found}: ${QUESTIONS[column]}, seed ${row + 1}`];
        return opener(`agree${cell}`, label, meter(found / count, found), cell === at, () =>
          opened.set(cell),
        );
      }),
    ]);
    fill(
      holder,
      table(
        `Against seed 0, on ${count} pictures`,
        ["", "cosine of a picture’s two vectors", ...QUESTIONS],
        rows,
      ),
    );
    const [seed, [first, second]] = [(at >> 1) + 1, answers[at >> 1].nearest];
    const triples = range(count).map((n) => [n, Number(first[n]), Number(second[n])]);
    const items = triples.filter(([, a, b]) => (at % 2 ? labels[a] === labels[b] : a === b));
    shown.show(shelf(about, `A picture → its nearest under seeds 0 and ${seed}`, items));
    figure.say(
      `Seeds 0 and ${seed} find the ${QUESTIONS[at % 2]} for ${items.length} of ${count}.`,
    );
  });
}
