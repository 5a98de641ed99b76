// One step of learning: a guess, its error, and the nudge that follows.

import { div, fill, html } from "../../core/dom.js";
import { fixed, percent } from "../../core/numbers.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { answerBars } from "../../state/answer-bars.js";
import { studied } from "../../state/digit.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { button, controls } from "../../ui/controls.js";
import { BLANK, learner, own, RATE, shown, strongest } from "./parts/learner.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(studied);
  const [image, nudge, stencil] = ["The digit shown", "The nudge", "The stencil, nudged"].map(
    (label) => board(label),
  );
  const guess = answerBars("Its guess, before the nudge", { pointer });
  const [imageName, nudgeName, stencilName, sum] = [
    html("span"),
    html("span"),
    html("span"),
    div("worked"),
  ];
  const diagram = flow(
    "nudging",
    step(imageName, image),
    step("its guess", guess),
    step(nudgeName, nudge, sum),
    step(stencilName, stencil),
  );
  const next = button("Next digit", () => shown.set(shown.value + 1), { class: "primary" });
  const restart = button("Start again", () => {
    shown.set(0);
    own.set("");
  });
  shown.watch((count) => (next.disabled = count === shown.max));
  figure.show(diagram, controls(next, restart));

  figure.follow([learner, pointer], ([{ step: last, weights }, pointed]) => {
    const n = chosenOr(pointed, last?.label ?? 0);
    const [point, error] = [last?.point ?? BLANK, last?.errors[n] ?? 0];
    const change = point.map((ink) => RATE * error * ink);
    image.show(point);
    guess.show(last, n);
    nudge.show(change, { limit: strongest(weights) });
    stencil.show(weights[n], { limit: strongest(weights) });
    fill(imageName, last ? `“this is ${last.label}”` : "nothing shown");
    fill(nudgeName, `the nudge for ${n}`);
    fill(stencilName, `added to stencil ${n}`);
    const missed = last && `(${Number(n === last.label)} − ${fixed(last.probabilities[n], 2)})`;
    fill(sum, missed && `${RATE} × ${missed} × image`);
    diagram.connect(
      guess.rows.map((row, each) =>
        wire(image, row, each === n ? LIT : { width: 1, opacity: 0.5 }),
      ),
      wire(guess.rows[n], nudge, LIT),
      wire(nudge, stencil, LIT),
    );
    figure.data = { digit: n, step: last, change, weights: weights[n] };
    if (!last) return figure.say("Every weight is zero. Show it a digit.");
    const gave = `It gave ${n} a probability of ${percent(last.probabilities[n], 0)}, and the target was ${n === last.label ? 100 : 0}%`;
    const effect =
      Math.abs(error) < 0.005
        ? "hardly changes"
        : `${error > 0 ? "gains" : "loses"} a faint copy of the image`;
    figure.say(`${gave}. So stencil ${n} ${effect}.`);
  });
}
