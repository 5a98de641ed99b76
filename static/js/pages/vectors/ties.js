// Two searches with no true answer: a collection of one, and an exact tie.

import { div, fill } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { wired } from "../../draw/wired.js";
import { current } from "../../state/picture.js";
import { bigNumber } from "../../ui/bars.js";
import { choice } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { CHOSEN, link } from "./parts/links.js";
import { picker } from "./parts/picker.js";

/** @type {Record<string, number>} */
const LEVELS = { black: 0, grey: 0.15 };
const CASES = ["black, grey", "grey, black", "only itself"];
const NAMES = ["black, then grey", "grey, then black", "nothing else"];

/** @param {Figure} figure */
export default function (figure) {
  const [which, picture, searched] = [option("ties", CASES), picker(figure, current), div("stack")];
  const flow = wired(div("two-routes tied", labelled("looking for", picture), searched));
  figure.show(
    flow,
    choice("Search among", which, CASES, (listed) => NAMES[CASES.indexOf(listed)]),
  );

  figure.follow([which, current.chosen], async ([listed, chosen], ask) => {
    const alone = listed === CASES[2];
    const labels = alone ? ["itself"] : listed.split(", ");
    const values = labels.map((label) => (alone ? chosen.pixels : Array(256).fill(LEVELS[label])));
    const among = { pictures: alone ? [chosen.picture] : values, labels };
    const found = await ask("neighbours", { pictures: [chosen.picture], among });
    const [[first], [cosines]] = [found.vector_labels[0], found.cosines];
    const shown = labels.map((label, n) => pixels(label).show(values[n]));
    fill(
      searched,
      labels.map((label, n) =>
        div(
          "candidate",
          labelled(label, shown[n]),
          bigNumber(fixed(cosines[n]).replace("undefined", "none"), "cosine"),
        ),
      ),
    );
    flow.connect(shown.map((to, n) => link(picture, to, labels[n] === first ? CHOSEN : {})));
    figure.data = { among: labels, cosines, nearest: first ?? null };
    if (!alone) figure.say(`The nearest is “${first}”, only because it is listed first.`);
    else if (first) figure.say("It finds only its own copy, which tells us nothing.");
    else figure.say("A picture may not find itself, so it has no nearest neighbour.");
  });
}
