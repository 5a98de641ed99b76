// The untrained control, played through its real epochs.

import { div, fill } from "../../core/dom.js";
import { counted, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pointsOf, streamTraining } from "../../core/stream.js";
import { legend } from "../../draw/kinds.js";
import { dots, line, note, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { button, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { readout } from "./parts/layout.js";

/** @param {Figure} figure */
export default function (figure) {
  const epoch = number("epoch", 0, 0, Number(figure.dataset.epochs));
  const globe = sphere(
    "The pictures during training",
    view("training-view", [-0.1, -0.6]),
    (index) => current.setting.set(index),
  );
  const chart = plot("The share named rightly, epoch by epoch", {
    height: (width) => Math.min(0.42 * width + 20, 240),
    x: { label: "epoch", domain: [0, epoch.max] },
    y: { domain: [0, 1], ticks: [0, 0.5, 1], format: (share) => percent(share, 0) },
  });
  const [key, score] = [div(), div()];

  // The whole training is fetched only once somebody asks for it, and plays only when it is here.
  const wanted = new Signal(false);
  epoch.watch((at) => at > 0 && !wanted.value && wanted.set(true));
  let playOnArrival = false;
  const play = player(figure, "Train", epoch, 6);
  const start = button("Train", () => {
    playOnArrival = true;
    if (!epochs.busy || !wanted.value) wanted.set(true);
  });
  start.className = play.className;
  play.hidden = true;
  const scene = div("with-side", div("", globe, key), div("stack", score, chart));
  figure.show(controls(start, play, slider("Epoch", epoch)), scene);

  /** The picture to place as well, as JSON, if it is not one of the dots. */
  const extra = new Signal("");
  figure.follow([measured, current.chosen], ([{ study }, { index, pixels }]) => {
    const sent = (index ?? study.count) < study.count ? "" : JSON.stringify([pixels]);
    if (sent !== extra.value) extra.set(sent);
  });
  const epochs = figure.follow([measured, wanted, extra], async ([{ study }, whole, own], ask) => {
    const pictures = own ? JSON.parse(own) : undefined;
    figure.training = { pictures };
    if (!whole) {
      const body = { network: { epochs: 0 }, pictures, decimals: 3 };
      const { points, placed } = await ask("sphere", body);
      return [{ points: [...points, ...placed], accuracy: study.untrained.accuracy }];
    }
    start.textContent = "Training…";
    const streaming = streamTraining(figure.training, () => {});
    const lines = await streaming.finally(() => (start.textContent = "Train"));
    return lines.map((each) => ({ points: pointsOf(each), accuracy: each.accuracy }));
  });
  epochs.watch((all) => {
    if (!all || all.length === 1 || start.hidden) return;
    const focused = document.activeElement === start;
    [start.hidden, play.hidden] = [true, false];
    if (focused) play.focus({ preventScroll: true });
    if (playOnArrival) play.click();
  });

  figure.follow(
    [measured, epochs, epoch, current.chosen],
    ([{ study, styles }, all, at, chosen]) => {
      if (!all[at]) return; // the rest of the training is on its way
      const { accuracy, points: placed } = all[at];
      const points = placed.slice(0, study.count);
      globe.show({
        points,
        styles: points.map((_, n) => styles[study.labels[n]]),
        chosen: placed[extra.value ? study.count : Number(chosen.index)],
        steady: true,
      });
      const curve = all.slice(0, at + 1).map((each, n) => [n, each.accuracy]);
      chart.show([
        rule("y", 1 / study.taught.length),
        note([epoch.max, 1 / study.taught.length], "guessing", "end"),
        line(curve, "accent", { width: 3 }),
        dots(curve.slice(-1), undefined, 7),
      ]);
      fill(key, legend(study.taught, styles));
      fill(score, readout(percent(accuracy, 0), "of test pictures named rightly"));
      figure.data = all;
      figure.say(
        `After ${counted(at, "epoch")} it names ${percent(accuracy, 0)} of the test pictures rightly.`,
      );
    },
  );
}
