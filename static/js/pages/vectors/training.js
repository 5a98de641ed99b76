// The untrained control, played through its real epochs.

import { div, fill } from "../../core/dom.js";
import { counted, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pointsOf } from "../../core/stream.js";
import { legend } from "../../draw/kinds.js";
import { dots, line, note, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { bigNumber } from "../../ui/bars.js";
import { recording } from "../../ui/recording.js";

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

  const scene = div("with-side", div("", globe, key), div("stack", score, chart));

  /** The picture to place as well, as JSON, if it is not one of the dots. */
  const extra = new Signal("");
  figure.follow([measured, current.chosen], ([{ study }, { index, pixels }]) => {
    const sent = (index ?? study.count) < study.count ? "" : JSON.stringify([pixels]);
    if (sent !== extra.value) extra.set(sent);
  });
  /** @param {string} own */
  const bodyFor = (own) => (own ? { pictures: JSON.parse(own) } : {});

  // It opens on the untrained network, and the training is fetched only once somebody asks for it.
  const live = new Signal(false);
  const request = figure.follow([live, extra], ([wanted, own]) => {
    figure.training = bodyFor(own);
    return wanted ? figure.training : undefined;
  });
  const { now, playback } = recording(figure, "trainings", request, epoch, live);
  figure.show(playback(6), scene);

  /** Each epoch up to the one on show. */
  const epochs = new Signal(
    /** @type {{ points: Point[], accuracy: Real }[] | undefined} */ (undefined),
  );
  figure.follow([measured, extra], async ([{ study }, own], ask) => {
    if (live.value) return;
    const body = { network: { epochs: 0 }, ...bodyFor(own), decimals: 3 };
    const { points, placed } = await ask("sphere", body);
    if (now.value) return;
    epochs.set([{ points: [...points, ...placed], accuracy: study.untrained.accuracy }]);
  });
  figure.follow([now], ([{ lines, at }]) => {
    const sofar = lines.slice(0, at + 1);
    epochs.set(sofar.map((each) => ({ points: pointsOf(each), accuracy: each.accuracy })));
  });

  figure.follow([measured, epochs, current.chosen], ([{ study, styles }, all, chosen]) => {
    const at = all.length - 1;
    const { accuracy, points: placed } = all[at];
    const points = placed.slice(0, study.count);
    globe.show({
      points,
      styles: points.map((_, n) => styles[study.labels[n]]),
      chosen: placed[extra.value ? study.count : Number(chosen.index)],
      steady: true,
    });
    const curve = all.map((each, n) => [n, each.accuracy]);
    chart.show([
      rule("y", 1 / study.taught.length),
      note([epoch.max, 1 / study.taught.length], "guessing", "end"),
      line(curve, "accent", { width: 3 }),
      dots(curve.slice(-1), undefined, 7),
    ]);
    fill(key, legend(study.taught, styles));
    fill(score, bigNumber(percent(accuracy, 0), "of test pictures named rightly"));
    figure.data = all;
    figure.say(
      `After ${counted(at, "epoch")} it names ${percent(accuracy, 0)} of the test pictures rightly.`,
    );
  });
}
