// Two searches with no true answer: a collection of one, and an exact tie.

import { div, fill, panel } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { current } from "../../state/picture.js";
import { choice } from "../../ui/controls.js";
import { picker } from "./parts/picker.js";

/** @type {Record<string, number>} */
const LEVELS = { black: 0, grey: 0.15 };
const CASES = ["black, grey", "grey, black", "only itself"];

/** @param {Figure} figure */
export default function (figure) {
  const [which, searched] = [option("ties", CASES), div("two")];
  figure.show(
    choice("Search among", which, CASES),
    div("searching modest", panel("Looking for", picker(figure, current)), searched),
  );

  figure.follow([which, current.chosen], async ([listed, chosen], ask) => {
    const alone = listed === CASES[2];
    const labels = alone ? ["itself"] : listed.split(", ");
    const values = labels.map((label) => (alone ? chosen.pixels : Array(256).fill(LEVELS[label])));
    const among = { pictures: alone ? [chosen.picture] : values, labels };
    const found = await ask("neighbours", { pictures: [chosen.picture], among });
    fill(
      searched,
      labels.map((label, n) => panel(label, pixels(label).show(values[n]))),
    );
    const [[first, second], [cosine, rival]] = [found.vector_labels[0], found.cosines[0]];
    if (alone)
      figure.say(
        first
          ? "It finds only its own copy, which tells us nothing."
          : "A picture may not find itself, so it has no nearest neighbour.",
      );
    else
      figure.say(
        `The cosines are ${fixed(cosine)} to ${first} and ${fixed(rival)} to ${second}. The nearest is “${first}”, only because it is listed first.`,
      );
  });
}
