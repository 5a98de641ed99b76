// Four pictures with their vectors. Any pair shows its angle, or its distance by pixels.

import { degreesOf } from "../../core/angles.js";
import { div, fill, html } from "../../core/dom.js";
import { dot, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pixels } from "../../draw/pixels.js";
import { choice } from "../../ui/controls.js";
import { table } from "../../ui/table.js";
import { fourCards, LETTERS, pairTable } from "./parts/four-cards.js";
import { details, labelled } from "./parts/layout.js";
import { protractor } from "./parts/protractor.js";

const CELLS = 16;

/** @param {Figure} figure */
export default function (figure) {
  const cell = number("pair", 2, 0, 31); // the cosines' sixteen cells, then the distances'
  const ruler = new Signal("vector");
  cell.watch((at) => ruler.set(at < CELLS ? "vector" : "pixels"));
  ruler.watch((by) => cell.set((cell.value % CELLS) + (by === "vector" ? 0 : CELLS)));
  const [cards, dial, difference] = [fourCards(figure), protractor(), pixels("Their difference")];
  const [holder, title, numbers] = [div(), div(), div("stack")];
  figure.show(
    cards,
    div("pair-view", holder, labelled(title, dial, difference)),
    choice("Compare by", ruler, ["vector", "pixels"]),
    details("The numbers in this figure", numbers),
  );

  figure.follow([cards.measured, cell], ([{ chosen, answer, grid }, at]) => {
    const { vectors, lengths } = answer;
    const [byVector, a, b] = [at < CELLS, (at % CELLS) >> 2, at % 4];
    const [cosine, distance] = [Number(grid.cosines[a][b]), Number(grid.pixel_distances[a][b])];
    const [names, total] = [`${LETTERS[a]} and ${LETTERS[b]}`, dot(vectors[a], vectors[b])];
    const choose = (/** @type {number} */ n) => cell.set(n + at - (at % CELLS));
    cards.show(vectors, [a, b]);
    fill(
      holder,
      byVector
        ? pairTable("cosine", chosen, grid.cosines, at, choose)
        : pairTable("distance", chosen, grid.pixel_distances, at - CELLS, choose),
    );
    fill(title, `${byVector ? "the angle" : "the difference"} between ${names}`);
    [dial.hidden, difference.hidden] = [!byVector, byVector];
    dial.show([chosen[a].pixels, chosen[b].pixels], cosine);
    difference.show(
      chosen[a].pixels.map((value, n) => value - chosen[b].pixels[n]),
      0.7,
    );

    const products = vectors[a].map((value, n) =>
      `(${fixed(value, 3)} × ${fixed(vectors[b][n], 3)})`.replaceAll(" ", "\u00a0"),
    );
    const working = [
      `dot product = ${products.join(" + ")} = ${fixed(total)}`,
      `cosine = ${fixed(total)} ÷ (${fixed(lengths[a])} × ${fixed(lengths[b])}) = ${fixed(cosine)}`,
      `pixel distance = √${fixed(distance ** 2)} = ${fixed(distance)}`,
    ];
    const rows = LETTERS.map((letter, n) => [
      letter,
      answer.named[n],
      fixed(Math.max(...answer.probabilities[n])),
      fixed(lengths[n]),
    ]);
    fill(
      numbers,
      table("", ["", "named", "probability", "length"], rows),
      labelled(`${names}, worked out`, html("pre", {}, working.join("\n"))),
    );
    figure.data = { pictures: chosen.map(({ name }) => name), ...answer, ...grid };
    figure.say(
      byVector
        ? `The vectors of ${names} are ${fixed(degreesOf(cosine), 0)}° apart, a cosine of ${fixed(cosine, 2)}.`
        : `By pixels, ${names} are a distance of ${fixed(distance, 2)} apart.`,
    );
  });
}
