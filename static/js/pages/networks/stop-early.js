// Choosing when to stop by a validation set, while the test set stays sealed.

import { div, fill, html } from "../../core/dom.js";
import { argmax, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { flow, step } from "../../draw/flow.js";
import { rule } from "../../draw/marks.js";
import { scrub } from "../../draw/picking.js";
import { button } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { curves, LAST_FRAME, markName, shareOf, wall } from "./parts/curves.js";

const SEALED = -1;

/** @param {Figure} figure */
export default function (figure) {
  const frame = number("stop", LAST_FRAME, 0, LAST_FRAME);
  const opened = number("opened", SEALED, SEALED, LAST_FRAME);
  const request = new Signal({ examples: 200, shuffled: 0.4 });
  const { now, playback } = recording(figure, "dense/curves", request, frame);
  const studied = wall("training", "training labels matched");
  const [chart, checked] = [
    curves(["training", "validation"]),
    markName("validation", "unseen validation digits"),
  ];
  const [result, note] = [html("b"), html("span")];
  const open = button("Stop here, and test", () => opened.set(frame.value), { class: "primary" });
  const envelope = div("envelope", result, note, open);
  const name = html("span", { style: "color: var(--kind2)" }, "the test set");
  figure.show(playback(5), flow("two-marks", studied, step(checked, chart), step(name, envelope)));

  /** @param {Pair} at */
  const stopAt = (at) => {
    const [root] = chart.valuesAt(at);
    const lines = now.value?.lines ?? [];
    if (lines.length)
      frame.set(argmax(lines.map(({ epoch }) => -Math.abs(Math.sqrt(epoch) - root))));
  };
  chart.style.cssText = "cursor: ew-resize; touch-action: pan-y";
  scrub(chart, stopAt);

  figure.follow([now, opened], ([{ body, lines, at, line }, seen]) => {
    chart.draw(lines, at, rule("x", Math.sqrt(line.epoch), "", "focus"));
    studied.show(lines[0], line);
    checked.show(line);
    const [end, isOpen] = [lines[lines.length - 1], seen === at];
    const [test, validation] = [shareOf(line, "test"), shareOf(line, "validation")];
    envelope.classList.toggle("opened", isOpen);
    open.ariaDisabled = String(isOpen);
    fill(result, isOpen ? percent(test, 0) : "?");
    fill(
      note,
      isOpen
        ? "read right"
        : seen === SEALED
          ? "sealed until you choose"
          : "a second look is peeking",
    );
    figure.data = { ...body, epoch: line.epoch, validation, test: isOpen ? test : null };
    figure.say(
      `Stopped at epoch ${line.epoch}, it reads ${percent(validation, 0)} of the validation digits right`,
      isOpen ? `, and ${percent(test, 0)} of the test digits.` : ".",
      isOpen &&
        end.last &&
        !line.last &&
        ` Trained to the end, it gets ${percent(shareOf(end, "test"), 0)} of those.`,
    );
  });
}
