// What to train on: shapes, the supplied digits, or pictures of your own.

import { picturesOf, SOURCES, source } from "../../lab/plan.js";
import { choice } from "../../lib/controls.js";
import { div, fill } from "../../lib/dom.js";
import { pixels } from "../../lib/pixels.js";
import { SHAPES } from "../../state/picture.js";
import { ownPictures } from "../../views/own-pictures.js";

const NAMES = { shapes: "Shapes", digits: "Supplied digits", own: "Your own" };

/** @param {Figure} figure */
export default function (figure) {
  const [samples, own] = [div("thumbnails samples"), ownPictures(figure)];
  figure.show(
    choice("Train on", source, SOURCES, (from) => NAMES[from]),
    samples,
    own,
  );

  figure.follow([source], async ([from], ask) => {
    [samples.hidden, own.hidden] = [from === "own", from !== "own"];
    if (from === "own") return;
    const named = await picturesOf(from);
    const pictures =
      named?.pictures.slice(0, 10) ??
      (
        await ask("pictures", {
          pictures: SHAPES.map((kind) => ({ kind, noise: 0.05 })),
          decimals: 2,
        })
      ).pictures;
    fill(
      samples,
      pictures.map((values, n) => pixels(named?.labels[n] ?? SHAPES[n]).show(values.flat())),
    );
    figure.say(
      named
        ? `${named.labels.length} handwritten digits, 8 pixels square.`
        : "Five kinds of shape, drawn afresh from the recipe below.",
    );
  });
}
