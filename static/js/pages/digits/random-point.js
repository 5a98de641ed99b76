// A random point of the 64-dimensional cube is scored like any digit.

import { div } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { random } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { reader, verdict } from "../../state/digit.js";
import { button } from "../../ui/controls.js";
import { digitBars } from "./parts/digit-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const seed = number("random", 1, 0, 1e6);
  const [picture, chart] = [pixels("64 random numbers, as a picture"), digitBars(undefined, 220)];
  const another = button("Another point", () => seed.set((seed.value + 1) % seed.max));
  figure.show(div("beside", div("stack", picture, another), chart));

  figure.follow([seed, reader], async ([chosen, weights], ask) => {
    const next = random(chosen);
    const point = range(64).map(() => +next().toFixed(3));
    const read = await ask("digits/read", { point, ...weights });
    picture.show(point);
    chart.showReading(read);
    figure.say(`Nobody wrote this. ${verdict(read)}`);
  });
}
