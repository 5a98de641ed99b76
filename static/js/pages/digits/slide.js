// Slide the current digit sideways until the linear reader loses it.

import { div } from "../../core/dom.js";
import { counted, percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { grid } from "../../draw/grid.js";
import { line, note, ringed } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { digit, EMPTY, reader } from "../../state/digit.js";
import { slider } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";

const FURTHEST = 6;
const SHIFTS = range(2 * FURTHEST + 1).map((n) => n - FURTHEST);

/** @param {number[]} bitmap @param {number} by */
const slid = (bitmap, by) =>
  bitmap.map((_, n) => ((n % 32) - by >= 0 && (n % 32) - by < 32 ? bitmap[n - by] : 0));

/** @param {Figure} figure */
export default function (figure) {
  const shift = number("slide", 0, -FURTHEST, FURTHEST);
  const picture = grid("The bitmap, moved");
  const chart = plot("The first answer’s probability at each shift", {
    height: 250,
    x: {
      label: "pixels to the right; each point shows the answer",
      domain: [-FURTHEST - 0.5, FURTHEST + 0.5],
      ticks: [-6, -4, -2, 0, 2, 4, 6],
    },
    y: { domain: [0, 1.1], format: (share) => percent(share, 0) },
  });
  figure.show(div("beside", picture, chart), slider("Pixels to the right", shift));

  const readings = figure.follow([digit, reader], async ([{ bitmap, empty }, weights], ask) => {
    const counts = SHIFTS.map((by) => countBlocks(slid(bitmap, by)));
    return {
      bitmap,
      empty,
      ...(await ask("digits/read-many", { counts, ...weights, decimals: 4 })),
    };
  });
  figure.follow([readings, shift], ([{ bitmap, empty, digits, probabilities }, by]) => {
    const [first, at] = [digits[FURTHEST], by + FURTHEST];
    const curve = SHIFTS.map((each, n) => [each, probabilities[n][first]]);
    picture.show(slid(bitmap, by), { lines: 4 });
    const drawn = [
      line(curve),
      ringed(curve[at]),
      ...curve.map((point, n) => note(point, String(digits[n]))),
    ];
    chart.show(empty ? [] : drawn, {
      y: { label: empty ? "probability" : `probability of ${first}` },
    });
    const kept = `It says ${first} at ${digits.filter((answer) => answer === first).length} of these ${SHIFTS.length} positions.`;
    const now = `Moved ${counted(Math.abs(by), "pixel")}, the reader says ${digits[at]} (${percent(probabilities[at][digits[at]])}).`;
    figure.say(empty ? EMPTY : `${now} ${kept}`);
  });
}
