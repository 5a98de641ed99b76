// Bitmap → blocks → counts → numbers from 0 to 1.

import { div, panel } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { shuffled } from "../../core/random.js";
import { Signal } from "../../core/signals.js";
import { boxAt, grid } from "../../draw/grid.js";
import { block, changeDigit, digit, reading, source, undo, verdict } from "../../state/digit.js";
import { button, controls } from "../../ui/controls.js";

/** @param {number} cell */
const pixelsOf = (cell) => {
  const [left, top] = boxAt(cell, 8, 4);
  return range(16).map((n) => 32 * (top + (n >> 2)) + left + (n % 4));
};

/** @param {Figure} figure */
export default function (figure) {
  const pixel = new Signal(pixelsOf(block.value)[0]);
  pixel.watch((at) => block.set(8 * (at >> 7) + ((at % 32) >> 2)));

  /** A drag paints on whatever its first pixel became. @param {number} pressed */
  function brush(pressed) {
    let bitmap = digit.value?.bitmap ?? [];
    const ink = 1 - bitmap[pressed];
    changeDigit({ bitmap });
    return (/** @type {number} */ at) => {
      bitmap = bitmap.with(at, ink);
      source.set({ bitmap });
    };
  }
  function shuffle() {
    const before = digit.value?.bitmap ?? [];
    const bitmap = [...before];
    for (const places of range(64).map(pixelsOf)) {
      for (const [n, from] of shuffled(places, Math.random).entries())
        bitmap[places[n]] = before[from];
    }
    changeDigit({ bitmap });
  }

  const bitmap = grid("The bitmap’s pixels", { cursor: pixel, brush, scrolls: true });
  const [counts, numbers] = ["The counts", "The numbers"].map((label) =>
    grid(label, { cursor: block }),
  );
  figure.show(
    div(
      "columns blocks",
      div(
        "stack",
        panel("1,024 pixels, in blocks of 4 × 4", bitmap),
        controls(button("Shuffle within each block", shuffle), button("Undo", undo)),
      ),
      panel("Count the ink in each block…", counts),
      panel("…and divide by 16", numbers),
    ),
  );

  figure.follow([digit, block, pixel], ([current, at]) => {
    const point = current.counts.map((count) => count / 16);
    bitmap.show(current.bitmap, { lines: 4, boxes: [boxAt(at, 8, 4)] });
    counts.show(point, { text: current.counts.map(String) });
    numbers.show(point, { text: point.map((ink) => (ink % 1 ? fixed(ink, 2) : String(ink))) });
  });
  figure.follow([reading, block], ([read, at]) => {
    const count = read.counts[at];
    const sum = `${count} of its 16 pixels are inked, and ${count} ÷ 16 = ${count / 16}`;
    figure.say(`Block ${at + 1}: ${sum}. ${verdict(read)}`);
  });
}
