// Turn the whole space: every coordinate changes and no cosine does.

import { cosineOf } from "../../core/angles.js";
import { div, fill } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { fourCards, LETTERS, pairTable } from "./parts/four-cards.js";
import { protractor } from "./parts/protractor.js";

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

/** @param {Figure} figure */
export default function (figure) {
  const [angle, cell] = [number("rotation", 0, 0, 360), number("rotation-pair", 1, 0, 15)];
  const [cards, dial, holder] = [fourCards(figure), protractor({ whole: true }), div()];
  cards.classList.add("turning");
  figure.show(
    cards,
    controls(
      player(figure, "Turn", angle, 5),
      slider("Turned by", angle, (degrees) => `${degrees}°`),
    ),
    div("pair-view", holder, dial),
  );

  figure.follow([cards.measured, angle, cell], ([{ chosen, answer }, degrees, at]) => {
    const turned = answer.vectors.map((vector) => rotated(vector, degrees));
    const cosines = turned.map((one) => turned.map((other) => cosineOf(one, other)));
    const [a, b] = [at >> 2, at % 4];
    cards.show(turned, [a, b], Math.SQRT2);
    fill(
      holder,
      pairTable("cosine", chosen, cosines, at, (n) => cell.set(n)),
    );
    dial.show([chosen[a].pixels, chosen[b].pixels], cosines[a][b], degrees);
    figure.data = { degrees, vectors: turned, cosines };
    figure.say(
      `${LETTERS[a]}’s first number is now ${fixed(turned[a][0], 2)}. Its cosine to ${LETTERS[b]} is ${fixed(cosines[a][b], 2)}.`,
    );
  });
}
