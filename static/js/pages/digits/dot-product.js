// Image × weights = products, and the products' running total.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, percent, range, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { dots, line, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { view } from "../../draw/turning.js";
import { DIGITS, reading, stored, studied } from "../../state/digit.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { barField } from "./parts/bar-field.js";

const UNIT = 0.3; // one scale for all three grids, so that their heights can be compared

/** @param {Figure} figure */
export default function (figure) {
  const angles = view("bars-view", [0.35, 0.55]);
  const [multiplied, added] = [number("multiplied", 1, 0, 1, 0.01), number("added", 65, 0, 65)];
  const image = barField("The image as bars", angles, UNIT, false);
  const [weights, products] = ["weights", "products"].map((name) =>
    barField(`The ${name} as bars`, angles, UNIT),
  );
  const title = html("span");
  const chart = plot("The running total", {
    height: 170,
    x: {
      label: "products added, then the bias",
      domain: [0, 65],
      ticks: range(9).map((n) => 8 * n),
    },
    y: { label: "running total" },
  });
  figure.show(
    choice("Score for", studied, DIGITS),
    div("fields", panel("Image", image), panel("× weights", weights), panel(title, products)),
    div(
      "columns",
      controls(
        player(figure, "Multiply", multiplied),
        slider("Multiplied", multiplied, (share) => percent(share, 0)),
      ),
      controls(
        player(figure, "Add up", added, 5),
        slider("Added", added, (n) => (n > 64 ? "all, and the bias" : `${n} of 64`)),
      ),
    ),
    chart,
  );

  figure.follow(
    [reading, stored, studied, multiplied, added],
    ([read, reader, n, share, count]) => {
      const [row, bias] = [reader.weights[n], reader.biases[n]];
      const terms = [...row.map((weight, at) => weight * read.point[at]), bias];
      const totals = range(66).map((taken) => sum(terms.slice(0, taken)));
      image.show(read.point);
      weights.show(row);
      products.show(
        row.map((weight, at) => weight + share * (terms[at] - weight)),
        count,
      );
      fill(title, share < 1 ? "weights, turning into products" : "= products");
      const path = totals.map((total, taken) => [taken, total]);
      chart.show(
        [
          rule("y", read.scores[n], `score ${fixed(read.scores[n])}`),
          line(path, "muted", { width: 1 }),
          line(path.slice(0, count + 1)),
          dots([path[count]]),
        ],
        { y: { domain: [Math.min(...totals) - 0.3, Math.max(...totals) + 0.8] } },
      );
      figure.data = { image: read.point, weights: row, bias, totals };
      const at = count - 1;
      if (count > 64) {
        figure.say(
          `The products total ${fixed(totals[64])}. With the bias, ${fixed(bias)}, the score for ${n} is ${fixed(totals[65])}.`,
        );
      } else if (count) {
        figure.say(
          `Block ${count}: ${fixed(read.point[at])} × ${fixed(row[at])} = ${fixed(terms[at])}. The total so far is ${fixed(totals[count])}.`,
        );
      } else figure.say("Nothing is added yet, so the total is 0.");
    },
  );
}
