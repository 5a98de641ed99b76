// The 8×8 grid, unrolled into a list and back.

import { fill, html, svg } from "../../core/dom.js";
import { clamp, fixed, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { block, digit } from "../../state/digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";

const [WIDTH, CELL, LISTED] = [640, 24, 10];

/** @param {Figure} figure */
export default function (figure) {
  const amount = number("unroll", 0, 0, 1, 0.01);
  const label = "The grid’s rows, laid end to end";
  const drawing = svg("svg", {
    viewBox: `-2 -2 ${WIDTH + 4} 244`,
    role: "img",
    "aria-label": label,
  });
  const list = html("pre");
  figure.show(
    drawing,
    list,
    controls(
      player(figure, "Unroll or roll up", amount, 3, { returns: true }),
      slider("Unrolled", amount, (share) => percent(share, 0)),
      slider("Follow coordinate", block, (n) => String(n + 1)),
    ),
  );

  figure.follow([digit, amount, block], ([{ counts }, unrolled, followed]) => {
    /** @param {number} n */
    const place = (n) => {
      const [row, column] = [n >> 3, n % 8];
      // The rows leave one after another, from the top.
      const gone = clamp(unrolled * 4.5 - row / 2, 0, 1);
      /** @param {number} from @param {number} to */
      const part = (from, to) => from + gone * (to - from);
      const x = part(WIDTH / 2 + (column - 4) * CELL, n * LISTED);
      return { x, y: part(48 + row * CELL, 0), width: part(CELL, LISTED), height: CELL };
    };
    fill(
      drawing,
      counts.map((count, n) => {
        const grey = (255 * count) / 16;
        return svg("rect", { ...place(n), fill: `rgb(${grey} ${grey} ${grey})`, stroke: "#8888" });
      }),
      svg("rect", { ...place(followed), fill: "none", stroke: "var(--focus)", "stroke-width": 3 }),
    );
    const entries = counts.map((count, n) => {
      const text = String(count / 16);
      return [n > 0 && ", ", n === followed ? html("mark", {}, text) : text];
    });
    fill(list, "x = (", entries, ")");
    const where = `row ${(followed >> 3) + 1}, column ${(followed % 8) + 1}`;
    figure.say(
      `Coordinate ${followed + 1} comes from ${where}, and is ${fixed(counts[followed] / 16)}.`,
    );
  });
}
