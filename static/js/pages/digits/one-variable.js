// One digit's probability as one of the 64 variables changes.

import { div, panel } from "../../core/dom.js";
import { percent, range } from "../../core/numbers.js";
import { grid } from "../../draw/grid.js";
import { dots, line, note } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { block, DIGITS, digit, reader, studied } from "../../state/digit.js";
import { choice } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const picture = grid("The block to vary", { cursor: block, hover: false });
  const chart = plot("The probability against the block’s ink", {
    height: 260,
    x: {},
    y: { format: (share) => percent(share, 0) },
  });
  figure.show(
    div("columns", div("narrow", panel("Your digit", picture)), chart),
    choice("Probability of", studied, DIGITS),
  );

  figure.follow([digit, block, studied, reader], async ([{ counts }, at, answer, weights], ask) => {
    picture.show(
      counts.map((count) => count / 16),
      { lines: 1 },
    );
    const varied = range(17).map((count) => counts.with(at, count));
    const { probabilities } = await ask("digits/read-many", {
      counts: varied,
      ...weights,
      decimals: 6,
    });
    const curve = probabilities.map((shares, count) => [count / 16, shares[answer]]);
    const now = curve[counts[at]];
    chart.show([line(curve), dots([now], undefined, 7), note(now, "now")], {
      x: { label: `ink in block ${at + 1}` },
      y: { label: `probability of ${answer}` },
    });
    const [empty, full] = [curve[0], curve[16]].map(([, share]) => percent(share));
    figure.say(
      `As block ${at + 1} fills, the probability of ${answer} goes from ${empty} to ${full}.`,
    );
  });
}
