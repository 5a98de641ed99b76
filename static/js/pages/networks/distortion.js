// Bending each training digit afresh in every epoch makes a few examples go further.

import { div, fill, html } from "../../core/dom.js";
import { counted, percent } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { rule } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { toggle } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import {
  curves,
  EPOCHS,
  INKS,
  LAST_FRAME,
  markedDigit,
  markName,
  named,
  shareOf,
} from "./parts/curves.js";

/** @param {Figure} figure */
export default function (figure) {
  /** Where the same two marks end without distortion. @type {number[]} */
  const plain = JSON.parse(String(figure.dataset.undistorted));
  const distorted = flag("distort");
  const frame = number("distort-step", LAST_FRAME, 0, LAST_FRAME);
  const request = figure.follow([distorted], ([on]) => ({ examples: 50, distort: on ? 0.7 : 0 }));
  const { now, playback } = recording(figure, "dense/curves", request, frame);
  const [seen, chart] = [div("wall answer"), curves(["test", "moved"])];
  const marks = [markName("test", "test digits"), markName("moved", "moved to the right")];
  const samples = marks.map(() => div("wall answer"));
  const written = div("wall");
  /** @param {string} words */
  const name = (words) =>
    html("span", { class: "mark-name", style: `color: var(--${INKS.training})` }, words);
  figure.show(
    playback(6, toggle("Distort the digits", distorted)),
    flow(
      "two-marks distorting",
      step(
        "",
        div(
          "stack",
          div("", name("ten of its digits"), written),
          div("", name("as shown in this epoch"), seen),
        ),
      ),
      step("", div("", html("span", { class: "mark-name" }, "read right"), chart)),
      step(
        "",
        div(
          "stack",
          marks.map((mark, n) => div("", mark, samples[n])),
        ),
      ),
    ),
  );

  figure.follow([now], ([{ body, lines, at, line }]) => {
    const { training, test } = lines[0].samples ?? {};
    /** @param {number[][]} digits */
    const pictures = (digits) =>
      digits.slice(0, 10).map((counts) => pixels().show(asPoint(counts)));
    fill(written, pictures(training.counts));
    fill(seen, pictures(line.distorted ?? training.counts));
    const before = body.distort ? plain : [];
    chart.draw(
      lines,
      at,
      ...before.flatMap((share, n) => {
        const ink = [INKS.test, INKS.moved][n];
        return [
          rule("y", share, "", ink),
          n > 0 && named([Math.sqrt(EPOCHS), share], "dashed: without distortion", "faint", -18),
        ];
      }),
    );
    [line.test, line.moved].forEach(({ answers }, by) => {
      marks[by].show(line);
      const tiles = test.counts.slice(0, 10).map((counts, n) => {
        const moved = counts.map((_, cell) => (cell % 8 < by ? 0 : counts[cell - by]));
        return markedDigit(moved, answers[n], test.labels[n]);
      });
      fill(samples[by], tiles);
    });
    const shares = { test: shareOf(line, "test"), moved: shareOf(line, "moved") };
    figure.data = { ...body, epoch: line.epoch, ...shares };
    figure.say(
      `After ${counted(line.epoch, "epoch")} ${body.distort ? "with" : "without"} distortion, it reads ${percent(shares.test, 0)} of the test digits right, and ${percent(shares.moved, 0)} when they are moved.`,
    );
  });
}
