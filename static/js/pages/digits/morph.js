// Fade the current digit into another, and watch their two scores cross.

import { div, fill, html, panel } from "../../core/dom.js";
import { argmax, fixed, percent, range, reach } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { dots, line, note, rule } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { DIGITS, marks, reader, reading, stored } from "../../state/digit.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { examplePixels } from "./parts/examples.js";

const STEPS = 50;

/** @param {Figure} figure */
export default function (figure) {
  const [goal, step] = [option("into", DIGITS, 8), number("morph", 0, 0, STEPS)];
  const [picture, difference] = [pixels("The blend"), pixels("The difference between the weights")];
  const title = html("span");
  const chart = plot("The two scores along the way", {
    height: 220,
    x: { label: "how far faded", format: (share) => percent(share, 0) },
    y: { label: "score" },
  });
  figure.show(
    choice("Fade your digit into", goal, DIGITS),
    div("columns", div("two", panel("The blend", picture), panel(title, difference)), chart),
    controls(
      player(figure, "Fade", step, 3, { returns: true }),
      slider("Faded", step, (n) => percent(n / STEPS, 0)),
    ),
  );

  const path = figure.follow(
    [reading, goal, marks, reader],
    async ([read, to, known, weights], ask) => {
      const example = known.labels.findIndex((label, n) => label === to && known.answers[n] === to);
      const [end] = await examplePixels([example < 0 ? known.labels.indexOf(to) : example]);
      const points = range(STEPS + 1).map((n) =>
        read.point.map((ink, at) => +(ink + (n / STEPS) * (end[at] - ink)).toFixed(6)),
      );
      const { scores, digits } = await ask("digits/read-many", { points, ...weights, decimals: 4 });
      // Fading into the same digit, the runner-up is the one to watch.
      const from = argmax(read.scores.with(to, -Infinity));
      return { points, scores, digits, from, to };
    },
  );

  figure.follow([path, step, stored], ([{ points, scores, digits, from, to }, n, { weights }]) => {
    const favours = weights[to].map((weight, at) => weight - weights[from][at]);
    picture.show(points[n]);
    difference.show(favours, reach(favours));
    fill(title, `Red favours ${to}, blue ${from}`);
    const [rising, falling] = [to, from].map((digit) =>
      scores.map((row, at) => [at / STEPS, row[digit]]),
    );
    const heights = [...rising, ...falling].map(([, score]) => score);
    chart.show(
      [
        rule("x", n / STEPS),
        line(falling, "negative", { dashed: true }),
        line(rising, "positive"),
        dots([rising[n], falling[n]]),
        note([1, falling[STEPS][1] - 1.6], `score for ${from}`, "end"),
        note(rising[STEPS], `score for ${to}`, "end"),
      ],
      { y: { domain: [Math.min(...heights) - 1.6, Math.max(...heights) + 1] } },
    );
    const both = `${from} scores ${fixed(scores[n][from], 2)} and ${to} scores ${fixed(scores[n][to], 2)}`;
    figure.say(
      `At ${percent(n / STEPS, 0)}, ${both}. `,
      points[n].some(Boolean) && `The reader says ${digits[n]}.`,
    );
  });
}
