// Two different bitmaps with the same counts get the same answer.

import { range } from "../../core/numbers.js";
import { random, shuffled } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { wire } from "../../draw/wire.js";
import { verdictBars } from "../../state/answer-bars.js";
import { reading, verdict } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";
import { pixelsOf } from "./parts/pixels-of.js";

/** @param {number[]} bitmap @param {number} seed */
function shuffleBlocks(bitmap, seed) {
  const [mixed, next] = [[...bitmap], random(seed)];
  for (const places of range(64).map(pixelsOf)) {
    for (const [n, from] of shuffled(places, next).entries()) mixed[places[n]] = bitmap[from];
  }
  return mixed;
}

/** @param {Figure} figure */
export default function (figure) {
  const times = number("shuffles", 0, 0, 1e6);
  const [bitmap, counts, answer] = [
    board("The shuffled bitmap"),
    board("Its counts"),
    verdictBars(),
  ];
  bitmap.classList.add("ruled");
  const shuffle = button("Shuffle each block", () => times.set((times.value % times.max) + 1), {
    class: "primary",
  });
  const diagram = flow(
    "reading",
    step(yourDigit(figure), bitmap),
    step("the counts", counts),
    step(answer.name, answer.bars),
  );
  figure.show(diagram, controls(shuffle));

  figure.follow([reading, times], ([read, seed]) => {
    const mixed = seed ? shuffleBlocks(read.bitmap, seed) : read.bitmap;
    const counted = countBlocks(mixed);
    bitmap.show(mixed);
    counts.show(asPoint(counted), { text: counted.map(String) });
    answer.show(read);
    diagram.connect(wire(bitmap, counts), answer.bars.wiresFrom(counts));
    /** @param {number[]} now @param {number[]} before */
    const changed = (now, before) => now.filter((value, n) => value !== before[n]).length;
    figure.data = { bitmap: mixed, counts: counted, probabilities: read.probabilities };
    figure.say(
      seed > 0 &&
        `${changed(mixed, read.bitmap)} pixels have changed, and ${changed(counted, read.counts)} counts. `,
      verdict(read),
    );
  });
}
