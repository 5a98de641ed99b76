// The more digits a network studies, the closer its test mark comes to its training mark.

import { percent, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { area, dots, line, ringed, round } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { controls, slider } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { chartHeight, curves, INKS, LAST_FRAME, SHARES, shareOf } from "./parts/curves.js";

/** @param {Figure} figure */
export default function (figure) {
  /** Each size, with its lowest, mean and highest test mark over twenty seeds. @type {number[][]} */
  const usual = JSON.parse(String(figure.dataset.usual));
  const size = number("more", 0, 0, usual.length - 1);
  const request = figure.follow([size], ([n]) => ({ examples: usual[n][0] }));
  const { now } = recording(
    figure,
    "dense/curves",
    request,
    number("more-step", LAST_FRAME, 0, LAST_FRAME),
  );
  const chart = curves(["training", "test"]);
  const summary = plot("The final test mark, by digits studied", {
    height: chartHeight,
    x: { label: "digits studied", names: usual.map(([count]) => whole(count)) },
    y: { ...SHARES, domain: [0, 1.08], ticks: [0, 0.25, 0.5, 0.75, 1] },
  });
  figure.show(
    controls(slider("Digits to study", size, (n) => whole(usual[n][0]))),
    flow(
      "two-charts",
      step("one run", chart, "Shading: the gap."),
      step("the final test mark", summary, "Shading: the range of twenty runs."),
    ),
  );

  const column = (/** @type {number} */ at) => usual.map((row, n) => [n, row[at]]);
  figure.follow([now], ([{ body, lines, at, line: epoch }]) => {
    const gap = [...chart.path(lines, "training"), ...chart.path(lines, "test").reverse()];
    chart.draw(lines, at, area(gap, "bad"));
    const [training, test] = [shareOf(epoch, "training"), shareOf(epoch, "test")];
    const here = [usual.findIndex(([count]) => count === body.examples), test];
    summary.show([
      area([...column(1), ...column(3).reverse()], INKS.test),
      line(column(2), INKS.test, { width: 1.5 }),
      dots([here], () => round(INKS.test), 6.5),
      ringed(here, 12),
    ]);
    figure.data = { ...body, epoch: epoch.epoch, training, test, usual };
    figure.say(
      `Studying ${whole(body.examples)} digits, it reads ${percent(training, 0)} of them right, and ${percent(test, 0)} of the test digits.`,
    );
  });
}
