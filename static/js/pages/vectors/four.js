// Four pictures with their vectors, compared by cosine and by pixels. Any cell shows its working.

import { div, fill, html } from "../../core/dom.js";
import { dot, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { four } from "../../state/picture.js";
import { matrix } from "../../ui/table.js";
import { cosineMatrix, LETTERS } from "./parts/cosine-grid.js";
import { picker } from "./parts/picker.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const cell = number("pair", 1, 0, 31); // the cosines' sixteen cells, then the distances'
  const cards = four.map((slot, n) => ({
    slot,
    chart: vectorBars(`Vector ${LETTERS[n]}`, 95),
    words: div("hint"),
  }));
  const [grids, working] = [div("columns"), div()];
  const columns = cards.map(({ slot, chart, words }, n) =>
    div("", div("lettered", html("b", {}, LETTERS[n]), picker(figure, slot)), chart, words),
  );
  figure.show(div("four", columns), grids, working);

  const measured = figure.follow(
    four.map((slot) => slot.chosen),
    async (chosen, ask) => {
      const pictures = chosen.map(({ picture }) => picture);
      const [answer, grid] = await Promise.all([
        ask("vectors", { pictures }),
        ask("cosine-grid", { pictures }),
      ]);
      cards.forEach(({ chart, words }, n) => {
        chart.showVector(answer.vectors[n]);
        fill(words, `Named ${naming(answer, n)}`, html("br"), `Length ${fixed(answer.lengths[n])}`);
      });
      return { chosen, ...answer, ...grid };
    },
  );

  figure.follow(
    [measured, cell],
    ([{ chosen, vectors, lengths, cosines, pixel_distances: distances }, at]) => {
      const furthest = Math.max(...distances.flat().map(Number)) || 1;
      fill(
        grids,
        cosineMatrix(cosines, at, (n) => cell.set(n)),
        matrix(
          "Distance between pixels",
          () => LETTERS,
          at - 16,
          (n) => cell.set(n + 16),
          (row, column) => ({
            text: fixed(distances[row][column]),
            label: `distance from ${LETTERS[row]} to ${LETTERS[column]}`,
            tint: "faint",
            strength: (0.6 * Number(distances[row][column])) / furthest,
          }),
        ),
      );
      const [a, b] = [(at % 16) >> 2, at % 4];
      const names = `${LETTERS[a]}, ${LETTERS[b]}`;
      if (at < 16) {
        const products = vectors[a].map((value, n) =>
          `${fixed(value, 3)} × ${fixed(vectors[b][n], 3)}`.replaceAll(" ", "\u00a0"),
        );
        const total = fixed(dot(vectors[a], vectors[b]));
        fill(
          working,
          html(
            "pre",
            {},
            `dot product = ${products.map((product) => `(${product})`).join(" + ")} = ${total}`,
          ),
        );
        figure.say(
          `cosine(${names}) = ${total} ÷ (${fixed(lengths[a])} × ${fixed(lengths[b])}) = ${fixed(cosines[a][b])}`,
        );
      } else {
        const squares = chosen[a].pixels.map((value, n) => (value - chosen[b].pixels[n]) ** 2);
        fill(
          working,
          div(
            "beside slim",
            pixels("The squared differences").show(squares, 0.6),
            "Each pixel’s difference, squared. Add all 256 and take the square root.",
          ),
        );
        figure.say(
          `distance(${names}) = √${fixed(Number(distances[a][b]) ** 2)} = ${fixed(distances[a][b])}`,
        );
      }
    },
  );
}
