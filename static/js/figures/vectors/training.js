// The untrained control, played through its real epochs.

import { controls, slider } from "../../lib/controls.js";
import { div, fill } from "../../lib/dom.js";
import { legend } from "../../lib/kinds.js";
import { counted, fixed, percent } from "../../lib/numbers.js";
import { player } from "../../lib/playing.js";
import { number } from "../../lib/settings.js";
import { sphere } from "../../lib/sphere.js";
import { pointsOf, streamTraining } from "../../lib/stream.js";
import { view } from "../../lib/turning.js";
import { current } from "../../state/picture.js";
import { measured } from "../../state/subject.js";

/** @param {Figure} figure */
export default function (figure) {
  const [epoch, key] = [number("epoch", 0, 0, Number(figure.dataset.epochs)), div()];
  const globe = sphere("The pictures during training", view("training-view"), (index) =>
    current.setting.set(index),
  );
  figure.show(
    div("", globe, key),
    controls(player(figure, "Train", epoch, 6), slider("Epoch", epoch)),
  );

  /** @type {Line[]} */
  let lines = [];
  figure.follow(
    [measured, epoch, current.chosen],
    async ([{ study, styles }, at, { index }], ask) => {
      // The whole training is fetched only once somebody leaves epoch 0.
      if (at > 0 && !lines.length) lines = await streamTraining({}, () => {});
      figure.data = lines;
      const line = lines[at];
      const points = line
        ? pointsOf(line)
        : (await ask("sphere", { network: { epochs: 0 }, decimals: 3 })).points;
      globe.show({
        points,
        styles: points.map((_, n) => styles[study.labels[n]]),
        chosen: points[index ?? -1],
        steady: true,
      });
      fill(key, legend(study.taught, styles));
      const accuracy = percent(line?.accuracy ?? study.untrained.accuracy, 2);
      figure.say(
        `After ${counted(at, "epoch")} it names ${accuracy} of the held-out pictures rightly.`,
        line && ` Its loss is ${fixed(line.loss)}.`,
      );
    },
  );
}
