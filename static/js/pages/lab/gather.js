// What to train on: shapes, the supplied digits, or pictures of your own.

import { div, fill } from "../../core/dom.js";
import { takeDrops } from "../../core/dropping.js";
import { whole } from "../../core/numbers.js";
import { pixels } from "../../draw/pixels.js";
import { SHAPES } from "../../state/picture.js";
import { choice } from "../../ui/controls.js";
import { picturesOf, SOURCES, source } from "./state/plan.js";
import { droppedFiles } from "./state/uploads.js";

const NAMES = { shapes: "Shapes", digits: "Supplied digits", own: "Your own" };

/** @param {Figure} figure */
export default function (figure) {
  const [samples, own] = [div("thumbnails samples"), div()];
  figure.show(
    choice("Train on", source, SOURCES, (from) => NAMES[from]),
    samples,
    own,
  );
  takeDrops(figure, (dropped) => {
    const [only, other] = dropped.files;
    if (only?.name.toLowerCase().endsWith(".json") && !other) {
      return figure.attempt(async () =>
        figure.say(await (await import("./state/reopening.js")).reopen(only)),
      );
    }
    const files = droppedFiles(dropped);
    source.set("own");
    figure.attempt(async () => (await import("./state/editing.js")).addFiles(figure, await files));
  });

  /** @param {number[][]} pictures @param {string[]} labels */
  const showSamples = (pictures, labels) =>
    fill(
      samples,
      pictures.map((values, n) => pixels(labels[n]).show(values)),
    );

  figure.follow([source], async ([from], ask) => {
    [samples.hidden, own.hidden] = [from === "own", from !== "own"];
    if (from === "shapes") {
      const shapes = SHAPES.map((kind) => ({ kind, noise: 0.05 }));
      const { pictures } = await ask("pictures", { pictures: shapes, decimals: 2 });
      showSamples(
        pictures.map((rows) => rows.flat()),
        SHAPES,
      );
      figure.say("Five kinds of shape, drawn afresh from the recipe below.");
    } else if (from === "digits") {
      const { pictures = [], labels = [] } = (await picturesOf(from)) ?? {};
      showSamples(pictures.slice(0, 10), labels);
      figure.say(`${whole(labels.length)} handwritten digits, 8 pixels square.`);
    } else if (!own.firstChild) {
      // Fetched on first use, so that the page starts sooner.
      own.append((await import("./parts/own-pictures.js")).ownPictures(figure));
    }
  });
}
