// A random point of the 64-dimensional cube is scored like any digit.

import { range } from "../../core/numbers.js";
import { random } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { verdictBars } from "../../state/answer-bars.js";
import { reader, verdict } from "../../state/digit.js";
import { button, controls } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const seed = number("random", 1, 0, 1e6);
  const [picture, answer] = [board("The random numbers, as a picture"), verdictBars()];
  const another = button("Another point", () => seed.set((seed.value + 1) % seed.max), {
    class: "primary",
  });
  const diagram = flow(
    "answering",
    step("64 random numbers", picture),
    step(answer.name, answer.bars),
  );
  figure.show(diagram, controls(another));

  figure.follow([seed, reader], async ([chosen, weights], ask) => {
    const next = random(chosen);
    const point = range(64).map(() => +next().toFixed(3));
    const read = await ask("digits/read", { point, ...weights });
    picture.show(point);
    answer.show(read);
    diagram.connect(answer.bars.wiresFrom(picture));
    figure.data = { point, probabilities: read.probabilities };
    figure.say(`Nobody wrote this. ${verdict(read)}`);
  });
}
