// The 8×8 grid, unrolled into a list and back.

import { div, fill, html, svg } from "../../core/dom.js";
import { clamp, fixed, percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint, blockName, board, shortly } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { shade } from "../../draw/pixels.js";
import { LIT, wire } from "../../draw/wire.js";
import { block, digit } from "../../state/digit.js";
import { chosenOr, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";

/** @param {Figure} figure */
export default function (figure) {
  const [amount, pointer] = [number("unroll", 0, 0, 1, 0.01), pointing(block)];
  const grid = board("The grid", { pointer });
  const slots = range(64).map(() => div());
  const rows = range(8).map((row) =>
    div("", div("", slots.slice(8 * row, 8 * row + 8)), `row ${row + 1}`),
  );
  const list = html("p", { class: "long-list" });
  pointer.listenTo(slots);
  const diagram = flow(
    "unrolling",
    step(yourDigit(figure), grid),
    step("", div("slots", rows), list),
  );
  const play = player(figure, "Unroll", amount, 3, { returns: true });
  figure.show(
    diagram,
    controls(
      play,
      slider("Unrolled", amount, (share) => percent(share, 0)),
    ),
  );

  figure.follow([digit, amount, pointer], ([{ counts }, unrolled, pointed]) => {
    const [point, lit] = [asPoint(counts), chosenOr(pointed, 28)];
    /** A copy of a block on its way to the list. The rows leave in turn. @param {number} n @returns {Overlay} */
    const travelling = (n) => (box) => {
      const gone = clamp(unrolled * 4.5 - (n >> 3) / 2, 0, 1);
      const [from, to] = [box(grid.cells[n]), box(slots[n])];
      /** @param {"x" | "y" | "width" | "height"} side */
      const part = (side) => from[side] + gone * (to[side] - from[side]);
      const place = { x: part("x"), y: part("y"), width: part("width"), height: part("height") };
      return (
        gone > 0 &&
        svg("rect", {
          ...place,
          style: `fill: ${shade(point[n])}`,
          stroke: "var(--edge)",
          "stroke-width": 0.5,
        })
      );
    };
    grid.show(point, { lit });
    for (const [n, slot] of slots.entries()) slot.classList.toggle("lit", n === lit);
    diagram.connect(
      range(64).map(travelling),
      wire(grid.cells[lit], slots[lit], { ...LIT, direct: true }),
    );
    const entries = point
      .map(shortly)
      .map((ink, n) => [n > 0 && ", ", n === lit ? html("b", { class: "worked" }, ink) : ink]);
    fill(list, "(", entries, ")");
    figure.data = { point };
    figure.say(
      `Number ${lit + 1} in the list comes from ${blockName(lit)}, and is ${fixed(point[lit], 2)}.`,
    );
  });
}
