// Bitmap → one block → counts → numbers from 0 to 1.

import { fill, html } from "../../core/dom.js";
import { argmax } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { asPoint, board, shortly } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { AUTO, block, changeDigit, digit } from "../../state/digit.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { pixelsOf } from "./parts/pixels-of.js";

/** A block about three quarters full, near the middle row. @param {number[]} counts */
const telling = (counts) =>
  argmax(counts.map((count, n) => -Math.abs(count - 12) - Math.abs((n >> 3) - 3) / 2));

/** @param {Figure} figure */
export default function (figure) {
  const [pointer, pixel] = [pointing(block), pointing(new Signal(AUTO))];
  let shown = 0;
  /** @param {number} n */
  function flip(n) {
    const [bitmap, at, kept] = [digit.value?.bitmap ?? [], pixelsOf(shown)[n], shown];
    changeDigit({ bitmap: bitmap.with(at, 1 - bitmap[at]) });
    block.set(kept);
  }
  const [bitmap, counts, numbers] = ["The bitmap", "The counts", "The numbers"].map((label) =>
    board(label, { pointer }),
  );
  const close = board("The block’s pixels", { pointer: pixel, press: flip, side: 4 });
  bitmap.classList.add("ruled");
  close.classList.add("ruled", "close-up");
  const [tally, share] = [html("span", { class: "worked" }), html("span", { class: "worked" })];
  const diagram = flow(
    figure.dataset.brief ? "counting brief" : "counting",
    step(yourDigit(figure), bitmap),
    step("one block", close, tally),
    step("count each block", counts),
    step("divide by 16", numbers, share),
  );
  figure.show(diagram);

  figure.follow([digit, pointer, pixel], ([current, pointed, litPixel]) => {
    const lit = chosenOr(pointed, telling(current.counts));
    const [point, count] = [asPoint(current.counts), current.counts[lit]];
    const inks = pixelsOf(lit).map((at) => current.bitmap[at]);
    shown = lit;
    bitmap.show(current.bitmap, { lit });
    close.show(inks, { text: inks.map(String), lit: litPixel });
    counts.show(point, { text: current.counts.map(String), lit });
    numbers.show(point, { text: point.map(shortly), lit });
    fill(tally, `${count} inked`);
    fill(share, `${count} ÷ 16 = ${count / 16}`);
    diagram.connect(
      wire(bitmap.cells[lit], close, LIT),
      wire(close, counts.cells[lit], LIT),
      wire(counts, numbers),
    );
    figure.data = { bitmap: current.bitmap, counts: current.counts, point, block: lit };
    figure.say(
      `This block has ink in ${count} of its 16 pixels`,
      figure.dataset.brief ? "." : `, so its number is ${count / 16}.`,
    );
  });
}
