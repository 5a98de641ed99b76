// Follow the gradient by the ink until the best reader is fooled. The same ink at random does little.

import { div, fill, html } from "../../core/dom.js";
import { argmax, percent, reach, roughly, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { colourKey } from "../../draw/network/diagram.js";
import { pixels } from "../../draw/pixels.js";
import { answerColour } from "../../state/answer-bars.js";
import { EMPTY } from "../../state/digit.js";
import { digitChoice } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { aimed, goal } from "./parts/goal.js";

/** The digit, plus a change, is a new picture with a new answer. @param {Child} first @param {string} how */
function sumOfPictures(first, how) {
  const [before, change, after] = [
    "Your digit",
    `The ${how} change`,
    `Your digit after the ${how} change`,
  ].map(pixels);
  const verdict = div("verdict-on");
  /** @param {Child} name @param {Child} body */
  const part = (name, body) => div("", html("b", {}, name), body);
  /** @param {string} symbol */
  const sign = (symbol) => html("i", {}, symbol);
  const element = div(
    "picture-sum answer",
    part(first, before),
    sign("+"),
    part(`${how} change`, change),
    sign("="),
    part("new picture", after),
    part("it says", verdict),
  );
  /** @param {Api["gradients/fool"]["aimed"]} altered @param {number} at @param {boolean} empty */
  function show({ points, probabilities }, at, empty) {
    /** @param {number[]} point */
    const difference = (point) => point.map((ink, n) => ink - points[0][n]);
    const said = argmax(probabilities[at]);
    before.show(points[0]);
    change.show(difference(points[at]), reach(difference(points[points.length - 1])));
    after.show(points[at]);
    const name = html(
      "b",
      { style: `color: var(--${answerColour(said, argmax(probabilities[0]))})` },
      said,
    );
    fill(verdict, !empty && [name, `${roughly(probabilities[at][said])} sure`]);
    return said;
  }
  return Object.assign(element, { show });
}

/** @param {Figure} figure */
export default function (figure) {
  const progress = number("fooled", 0, 0, 1, 0.02);
  const goals = digitChoice("Make it say", goal);
  const rows = [sumOfPictures(yourDigit(figure), "aimed"), sumOfPictures("your digit", "random")];
  const handle = slider("Ink changed", progress, () => "");
  figure.show(
    controls(player(figure, "Play", progress), handle, goals),
    rows,
    colourKey("ink added", "rubbed out (both drawn stronger than they are)"),
  );

  const walked = figure.follow([aimed], async ([{ counts, empty, goal }], ask) => {
    goals.show(goal);
    return { empty, goal, walks: await ask("gradients/fool", { counts, goal, decimals: 4 }) };
  });
  figure.follow([walked, progress], ([{ empty, goal, walks }, share]) => {
    const { points, ink, probabilities } = walks.aimed;
    const at = Math.round(share * (points.length - 1));
    const [said, control] = [walks.aimed, walks.scattered].map((walk, n) =>
      rows[n].show(walk, at, empty),
    );
    figure.data = { goal, step: at, ...walks };
    const first = argmax(probabilities[0]);
    // The slider runs along the walk, and only the walk knows how much ink that is.
    const amount = percent(ink[at] / (sum(points[0]) || 1), 0);
    handle.showValue(amount);
    if (empty) figure.say(EMPTY);
    else if (points.length === 1) figure.say(`It already says ${first}. Choose another goal.`);
    else if (!at) figure.say(`Untouched, it reads as ${first}.`);
    else {
      /** @param {number} answer */
      const says = (answer) => `${answer === first ? "still says" : "says"} ${answer}`;
      figure.say(
        `Change ${amount} of the ink, well aimed, and the reader ${says(said)}. Change as much at random, and it ${says(control)}.`,
      );
    }
  });
}
