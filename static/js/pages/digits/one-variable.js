// One digit's probability as each of the 64 variables changes alone.

import { div, fill, html } from "../../core/dom.js";
import { argmax, percent, range } from "../../core/numbers.js";
import { softmax } from "../../core/softmax.js";
import { blockName, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { dots, line, note, round } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { block, reading, stored, studied } from "../../state/digit.js";
import { chosenOr, digitChoice, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(block);
  const [picture, name] = [board("The block to vary", { pointer }), html("span")];
  const chart = plot("The probability against the block’s ink", {
    height: (width) => Math.max(230, 0.48 * width),
    x: {
      label: "ink in the block",
      ticks: [0, 0.5, 1],
      format: (ink) => ["empty", "half", "full"][2 * ink],
    },
    y: {},
  });
  const answers = digitChoice("Probability of", studied);
  const diagram = flow(
    "charting",
    step(yourDigit(figure), picture),
    step(name, chart, div("hint", "Each faint line is one of the other blocks.")),
  );
  figure.show(diagram, answers);

  const graphs = figure.follow([reading, stored, studied], ([read, { weights }, chosen]) => {
    const answer = chosenOr(chosen, read.digit);
    /** @param {number} at @param {number} ink */
    const probability = (at, ink) =>
      softmax(read.scores.map((score, n) => score + weights[n][at] * (ink - read.point[at])))[
        answer
      ];
    const curves = range(64).map((at) =>
      range(17).map((count) => [count / 16, probability(at, count / 16)]),
    );
    return { read, answer, curves };
  });

  figure.follow([graphs, pointer], ([{ read, answer, curves }, pointed]) => {
    const steepest = argmax(curves.map((curve) => Math.abs(curve[16][1] - curve[0][1])));
    const lit = chosenOr(pointed, steepest);
    const now = curves[lit][read.counts[lit]];
    // The axis fits the curves, or a digit that the reader is sure of would give 64 flat lines.
    const heights = curves.flat().map(([, share]) => share);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const decimals = Math.min(Math.max(0, Math.ceil(-Math.log10((high - low) * 20))), 6);
    picture.show(read.point, { lit });
    answers.show(answer);
    fill(
      name,
      `probability of ${answer}, as `,
      html("span", { class: "worked" }, "that block"),
      " fills",
    );
    chart.show(
      [
        ...curves.map((curve) => line(curve, "edge", { width: 0.35 })),
        line(curves[lit], "focus", { width: 3.5 }),
        dots([now], () => round("focus"), 8),
        note(
          [now[0], now[1] + (high - low) / 14],
          "as drawn",
          now[0] > 0.9 ? "end" : now[0] < 0.1 ? "start" : "middle",
        ),
      ],
      { y: { domain: [low, high], format: (share) => percent(share, decimals) } },
    );
    figure.data = { digit: answer, block: lit, curves };
    const [empty, full] = [0, 16].map((count) => percent(curves[lit][count][1], decimals + 1));
    figure.say(
      `As the block in ${blockName(lit)} fills, the probability of ${answer} goes from ${empty} to ${full}.`,
    );
  });
}
