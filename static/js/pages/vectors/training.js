// The untrained control, played through its real epochs.

import { div, fill } from "../../core/dom.js";
import { counted, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pointsOf, streamTraining } from "../../core/stream.js";
import { legend } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";

/** @param {Figure} figure */
export default function (figure) {
  const [epoch, key] = [number("epoch", 0, 0, Number(figure.dataset.epochs)), div()];
  const globe = sphere(
    "The pictures during training",
    view("training-view", [-0.1, -0.6]),
    (index) => current.setting.set(index),
  );
  figure.show(
    div("", globe, key),
    controls(player(figure, "Train", epoch, 6), slider("Epoch", epoch)),
  );

  // The whole training is fetched only once somebody leaves epoch 0.
  const begun = new Signal(false);
  epoch.watch((at) => at > 0 && !begun.value && begun.set(true));
  /** The picture to place as well, if it is not one of the dots. */
  const extra = new Signal("");
  figure.follow([measured, current.chosen], ([{ study }, { index, pixels }]) => {
    const wanted = (index ?? study.count) < study.count ? "" : JSON.stringify([pixels]);
    if (wanted !== extra.value) extra.set(wanted);
  });
  const epochs = figure.follow([measured, begun, extra], async ([{ study }, all, own], ask) => {
    const pictures = own ? JSON.parse(own) : undefined;
    figure.training = { pictures };
    if (all) {
      const lines = await streamTraining(figure.training, () => {});
      return lines.map((line) => ({ points: pointsOf(line), accuracy: line.accuracy }));
    }
    const { points, placed } = await ask("sphere", {
      network: { epochs: 0 },
      pictures,
      decimals: 3,
    });
    return [{ points: [...points, ...placed], accuracy: study.untrained.accuracy }];
  });

  figure.follow(
    [measured, epochs, epoch, current.chosen],
    ([{ study, styles }, all, wanted, { index }]) => {
      const at = Math.min(wanted, all.length - 1);
      const points = all[at].points.slice(0, study.count);
      const chosen = all[at].points[extra.value ? study.count : Number(index)];
      globe.show({
        points,
        styles: points.map((_, n) => styles[study.labels[n]]),
        chosen,
        steady: true,
      });
      fill(key, legend(study.taught, styles));
      figure.data = all;
      figure.say(
        `After ${counted(at, "epoch")} it names ${percent(all[at].accuracy, 2)} of the held-out pictures rightly.`,
      );
    },
  );
}
