// Training places the hidden neurons' lines, starting from random ones.

import { fill } from "../../core/dom.js";
import { counted } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { button, toggle } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { pictureMarks } from "./parts/field.js";
import { CLASS_NAMES, patterns } from "./parts/patterns.js";
import { classKey, lineKey, squareNet, tally } from "./parts/square-net.js";

/** @param {Figure} figure */
export default function (figure) {
  const [seed, relu] = [number("alike-seed", 0, 0, 999), flag("alike-relu", true)];
  const frame = number("alike-step", 0, 0, 60);
  const request = figure.follow([patterns, seed, relu], ([{ alike }, start, bends]) => ({
    ...alike,
    hidden: [4],
    seed: start,
    relu: bends,
    decimals: 3,
  }));
  const { now, playback } = recording(figure, "square/train", request, frame);
  const again = button("New start", () => {
    frame.set(0);
    seed.set((seed.value + 1) % (seed.max + 1));
  });
  const diagram = squareNet("The square of two-pixel pictures", {
    hidden: ["hidden layer"],
    foot: [classKey(CLASS_NAMES.alike), lineKey()],
  });
  figure.show(playback(6, again, toggle("ReLU", relu)), diagram);

  figure.follow([now], ([{ body, line }]) => {
    const count = body.labels.length;
    diagram.glide(line.layers, body.relu, pictureMarks(body, line.wrong));
    fill(diagram.score, tally(line.right, count));
    figure.data = { ...body, ...line };
    figure.say(
      line.epoch
        ? `After ${counted(line.epoch, "epoch")}, it gets ${line.right} of ${count} right.`
        : `Its weights are still random, and it gets ${line.right} of ${count} right.`,
      line.last && !body.relu && " Without ReLU, all that it can learn is one straight line.",
    );
  });
}
