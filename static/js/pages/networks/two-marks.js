// One network, marked on the digits that it studies and on digits that it has never seen.

import { div, fill, html } from "../../core/dom.js";
import { counted, percent, whole } from "../../core/numbers.js";
import { flag, number, option } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { area } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { digit } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice, toggle } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { curves, LAST_FRAME, shareOf, wall } from "./parts/curves.js";

/** With several `sizes` the learner chooses one. With only one, its labels can be shuffled. @param {Figure} figure */
export default function (figure) {
  const sizes = String(figure.dataset.sizes).split(" ").map(Number);
  const examples = option(`${figure.id}-digits`, sizes);
  const shuffled = flag(`${figure.id}-shuffled`, sizes.length === 1);
  const frame = number(`${figure.id}-step`, 0, 0, LAST_FRAME);
  const request = figure.follow(
    [examples, shuffled, digit],
    ([count, mixed, { counts, empty }]) => ({
      examples: count,
      shuffled: +(mixed && sizes.length === 1),
      counts: empty ? null : counts,
    }),
  );
  const { now, playback } = recording(figure, "dense/curves", request, frame);
  const walls = [wall("training", "training labels matched"), wall("test", "unseen test digits")];
  const [picture, said] = [pixels(), html("span", { class: "answer" })];
  walls[1].lastElementChild?.append(div("yours", picture, div("", yourDigit(figure), said)));
  const chart = curves(["training", "test"]);
  const control =
    sizes.length > 1
      ? choice("Digits to study", examples, sizes, whole)
      : toggle("Shuffle the labels", shuffled);
  figure.show(
    playback(5, control),
    flow("two-marks", walls[0], step("the two marks", chart), walls[1]),
  );

  figure.follow([now], ([{ body, lines, at, line }]) => {
    const sofar = lines.slice(0, at + 1);
    const gap = [...chart.path(sofar, "training"), ...chart.path(sofar, "test").reverse()];
    chart.draw(sofar, at, area(gap, "bad"));
    for (const each of walls) each.show(lines[0], line);
    picture.show(asPoint(body.counts ?? Array(64).fill(0)));
    fill(said, line.answer === null ? "no answer" : ["it says ", html("b", {}, line.answer)]);
    const [training, test] = [shareOf(line, "training"), shareOf(line, "test")];
    figure.data = { ...body, epoch: line.epoch, training, test, lines };
    figure.say(
      at ? `After ${counted(line.epoch, "epoch")}` : "Before any training",
      `, it matches ${percent(training, 0)} of the ${whole(body.examples)} labels that it studies, and reads ${percent(test, 0)} of the test digits right.`,
    );
  });
}
