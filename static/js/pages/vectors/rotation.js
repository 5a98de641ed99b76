// Turn the whole space: every coordinate changes and no cosine does.

import { div, fill, panel } from "../../core/dom.js";
import { dot, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { four } from "../../state/picture.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { cosineMatrix, LETTERS } from "./parts/cosine-grid.js";
import { vectorBars } from "./parts/vector-bars.js";

/**
 * Each pair of coordinates spans a plane, and each plane is turned.
 * @param {number[]} vector
 * @param {number} degrees
 */
function rotated(vector, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  return vector.map(
    (value, n) => cos * value + (n % 2 ? sin * vector[n - 1] : -sin * vector[n + 1]),
  );
}

/** @param {number[]} a @param {number[]} b */
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** @param {Figure} figure */
export default function (figure) {
  const [angle, cell] = [number("rotation", 0, 0, 360), number("rotation-pair", 1, 0, 15)];
  const [charts, holder] = [
    LETTERS.map((letter) => vectorBars(`Vector ${letter}, turned`, 125)),
    div(),
  ];
  figure.show(
    div(
      "columns",
      div(
        "two",
        charts.map((chart, n) => panel(LETTERS[n], chart)),
      ),
      holder,
    ),
    controls(
      player(figure, "Turn", angle, 5),
      slider("Turned by", angle, (degrees) => `${degrees}°`),
    ),
  );

  const measured = figure.follow(
    four.map((slot) => slot.chosen),
    (chosen, ask) => ask("vectors", { pictures: chosen.map(({ picture }) => picture) }),
  );
  figure.follow([measured, angle, cell], ([{ vectors }, degrees, at]) => {
    const turned = vectors.map((vector) => rotated(vector, degrees));
    for (const [n, chart] of charts.entries()) chart.showVector(turned[n], Math.SQRT2);
    const cosines = turned.map((a) => turned.map((b) => cosine(a, b)));
    fill(
      holder,
      cosineMatrix(cosines, at, (n) => cell.set(n)),
    );
    const [a, b] = [at >> 2, at % 4];
    figure.say(
      `${LETTERS[a]}’s first coordinate is now ${fixed(turned[a][0])}. Its cosine to ${LETTERS[b]} is ${fixed(cosines[a][b])}.`,
    );
  });
}
