// Fade the current digit into another, and watch their two scores cross.

import { div, fill, html } from "../../core/dom.js";
import { fixed, percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { dots, line, note, round, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { wire } from "../../draw/wire.js";
import { marks, reader } from "../../state/digit.js";
import { digitChoice } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { examplePixels } from "../../ui/thumbnails.js";
import { goal, NAMES, rivals } from "./parts/rivals.js";

const STEPS = 50;

/** @param {Figure} figure */
export default function (figure) {
  const faded = number("morph", 0, 0, STEPS);
  const [start, end, blend] = ["Your digit", "The other digit", "The blend"].map((label) =>
    board(label),
  );
  const [endName, blendName, digits] = [html("span"), html("span"), digitChoice("Into", goal)];
  const chart = plot("The two scores along the way", {
    height: (width) => Math.max(170, 0.62 * width),
    x: { label: "how far faded", ticks: [0, 0.5, 1], format: (share) => percent(share, 0) },
    y: {},
  });
  const diagram = flow(
    "fading",
    div("branches", step(yourDigit(figure), start), step(endName, end)),
    step(blendName, blend),
    step("their two scores", chart),
  );
  const play = player(figure, "Fade", faded, 3, { returns: true });
  figure.show(
    controls(
      play,
      slider("Faded", faded, (n) => percent(n / STEPS, 0)),
    ),
    diagram,
    digits,
  );

  const path = figure.follow(
    [rivals, marks, reader],
    async ([{ read, from, to }, known, weights], ask) => {
      const example = known.labels.findIndex((label, n) => label === to && known.answers[n] === to);
      const [last] = await examplePixels([example < 0 ? known.labels.indexOf(to) : example]);
      const points = range(STEPS + 1).map((n) =>
        read.point.map((ink, at) => +(ink + (n / STEPS) * (last[at] - ink)).toFixed(6)),
      );
      return {
        points,
        from,
        to,
        ...(await ask("digits/read-many", { points, ...weights, decimals: 4 })),
      };
    },
  );

  figure.follow([path, faded], ([{ points, scores, digits: answers, from, to }, n]) => {
    const inked = points[n].some(Boolean);
    start.show(points[0]);
    end.show(points[STEPS]);
    blend.show(points[n]);
    digits.show(to);
    fill(endName, `someone’s ${to}`);
    fill(
      blendName,
      "the blend",
      inked && [
        " reads as ",
        html("b", { class: "said", style: `color: var(--kind${answers[n]})` }, answers[n]),
      ],
    );
    const lines = [from, to].map((digit) => scores.map((row, at) => [at / STEPS, row[digit]]));
    const heights = lines.flat().map(([, score]) => score);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const [leadAtStart, leadAtEnd] = [0, STEPS].map((at) => scores[at][from] - scores[at][to]);
    const crossing = leadAtStart / (leadAtStart - leadAtEnd);
    const span = high - low || 1;
    chart.show(
      [
        crossing > 0 && crossing < 1 && rule("x", crossing, "decision boundary"),
        ...[from, to].flatMap((digit, k) => [
          line(lines[k], `kind${digit}`, { width: 3, dashed: !k }),
          dots([lines[k][n]], () => round(`kind${digit}`), 8),
          note([1, lines[k][STEPS][1] - (k ? 0 : span / 6)], `score for ${digit}`, "end"),
        ]),
      ],
      { y: { domain: [low - span / 6, high + span / 8] } },
    );
    diagram.connect(
      [start, end].map((each, k) =>
        wire(each, blend, { width: 1 + 5 * (k ? n / STEPS : 1 - n / STEPS) }),
      ),
      wire(blend, chart),
    );
    figure.data = { from, to, faded: n / STEPS, blend: points[n], scores };
    const both = [from, to].map((digit) => `${NAMES[digit]} scores ${fixed(scores[n][digit], 1)}`);
    figure.say(`On this blend, ${both.join(" and ")}.`);
  });
}
