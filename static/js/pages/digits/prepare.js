// The same strokes, read as they were drawn and after preparation.

import { div, fill, html } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { Setting } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { wire } from "../../draw/wire.js";
import { EMPTY, prepared, reader } from "../../state/digit.js";
import { button, controls, toggle } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";
import { pad } from "../../ui/pad/pad.js";
import { prepare, shrink } from "../../ui/pad/prepare.js";
import { readStrokes, writeStrokes } from "../../ui/pad/strokes.js";

const SMALL_SEVEN = /** @type {Strokes} */ ([
  [
    [26, 156],
    [86, 152],
    [62, 194],
    [44, 234],
  ],
]);

/** @param {Figure} figure */
export default function (figure) {
  const strokes = new Setting("small", SMALL_SEVEN, readStrokes, writeStrokes);
  // The first stroke replaces the sample.
  const sheet = pad(
    (all) => strokes.set(strokes.value === SMALL_SEVEN ? all.slice(-1) : all),
    "Pad for a small digit",
  );
  strokes.watch((all) => sheet.show(all));
  const ways = ["as drawn", "prepared"].map((name) => ({
    name,
    bitmap: board(`The bitmap, ${name}`),
    answer: div("big-answer"),
  }));
  const diagram = flow(
    "forking",
    step("draw it small", sheet),
    div(
      "branches",
      ways.map(({ name, bitmap, answer }) => step(name, div("branch", bitmap, answer))),
    ),
  );
  diagram.connect(ways.map(({ bitmap }) => wire(sheet, bitmap)));
  figure.show(
    diagram,
    controls(
      button("Clear", () => strokes.set([])),
      toggle("Prepare my drawings in every chapter", prepared),
    ),
  );

  figure.follow([strokes, reader], async ([drawn, weights], ask) => {
    const bitmaps = [shrink(drawn), prepare(drawn)];
    const counts = bitmaps.map(countBlocks);
    const { digits, probabilities } = await ask("digits/read-many", {
      counts,
      ...weights,
      decimals: 4,
    });
    ways.forEach(({ bitmap, answer }, n) => {
      const said = html("b", { style: `color: var(--kind${digits[n]})` }, digits[n]);
      bitmap.show(bitmaps[n]);
      fill(answer, drawn.length > 0 && ["it says", said, percent(probabilities[n][digits[n]], 0)]);
    });
    figure.data = { bitmaps, counts, digits, probabilities };
    figure.say(
      drawn.length
        ? `As drawn, the reader says ${digits[0]}. Prepared, it says ${digits[1]}.`
        : EMPTY,
    );
  });
}
