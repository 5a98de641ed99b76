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
import { button, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { readout } from "./parts/layout.js";

/** @param {Figure} figure */
export default function (figure) {
  const epoch = number("epoch", 0, 0, Number(figure.dataset.epochs));
  const globe = sphere("The pictures during training", view("training-view", [-0.1, -0.6]));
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
    wanted.set(true);
  });
  for (const each of [start, play]) each.classList.add("primary");
  play.hidden = true;
  // The tour has room only for the sphere.
  const scene = figure.dataset.brief
    ? div("sphere-only", globe)
    : div("with-side", div("", globe, key), div("stack", score, chart));
  figure.show(controls(start, play, slider("Epoch", epoch)), scene);
  figure.training = {};

  const untrained = figure.follow([measured], async ([{ study }], ask) => {
    const { points } = await ask("sphere", { network: { epochs: 0 }, decimals: 3 });
    return { points, accuracy: study.untrained.accuracy };
  });
  /** @type {Signal<{ points: Point[], accuracy: Real }[]>} */
  const epochs = new Signal([]);
  figure.follow([wanted], async ([now]) => {
    if (!now || epochs.value.length) return;
    start.textContent = "Training…";
    const lines = await streamTraining({}, () => {}).finally(() => (start.textContent = "Train"));
    epochs.set(lines.map((each) => ({ points: pointsOf(each), accuracy: each.accuracy })));
    const focused = document.activeElement === start;
    [start.hidden, play.hidden] = [true, false];
    if (focused) play.focus({ preventScroll: true });
    if (playOnArrival) play.click();
  });

  figure.follow([measured, untrained, epochs, epoch], ([{ study, styles }, first, later, at]) => {
    const all = later.length ? later : [first];
    const missing = at >= all.length;
    const { points, accuracy } = all[missing ? 0 : at];
    scene.classList.toggle("not-arrived", missing);
    globe.show({ points, styles: points.map((_, n) => styles[study.labels[n]]) });
    const curve = all.slice(0, at + 1).map((each, n) => [n, each.accuracy]);
    chart.show([
      rule("y", 1 / study.taught.length),
      note([epoch.max, 1 / study.taught.length], "guessing", "end"),
      line(curve, "accent", { width: 3 }),
      dots(curve.slice(-1), undefined, 7),
    ]);
    fill(key, legend(study.taught, styles));
    fill(score, readout(missing ? "…" : percent(accuracy, 0), "of test pictures named rightly"));
    figure.data = all;
    figure.say(
      missing
        ? `Waiting for epoch ${at}. The faded sphere is still the untrained network’s.`
        : `After ${counted(at, "epoch")} it names ${percent(accuracy, 0)} of the test pictures rightly.`,
    );
  });
}
