// A 3×3 stencil slides over the digit, and marks wherever it fits.

import { svg } from "../../core/dom.js";
import { dot, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { asPoint, blockName, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { digit, EMPTY } from "../../state/digit.js";
import { pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { choice, controls } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";

/** Each likes ink along one line, and none beside it. @type {Record<string, number[]>} */
const STENCILS = {
  upright: [-1, 2, -1, -1, 2, -1, -1, 2, -1],
  flat: [-1, -1, -1, 2, 2, 2, -1, -1, -1],
  slanting: [-1, -1, 2, -1, 2, -1, 2, -1, -1],
};
const FULL_FIT = 2.5; // drawn in full colour

/** The nine blocks round one, with no ink beyond the edge. @param {number[]} point @param {number} at */
const around = (point, at) =>
  range(9).map((n) => {
    const [row, column] = [(at >> 3) + Math.floor(n / 3) - 1, (at % 8) + (n % 3) - 1];
    return column >= 0 && column < 8 ? (point[8 * row + column] ?? 0) : 0;
  });

/** An outline round a block and its neighbours. @param {Element} cell @returns {import("../../draw/flow.js").Overlay} */
const outline = (cell) => (box) => {
  const { x, y, width: side } = box(cell);
  const square = { x: x - side, y: y - side, width: 3 * side, height: 3 * side };
  return svg("rect", { ...square, fill: "none", stroke: "var(--focus)", "stroke-width": 3 });
};

/** @param {Figure} figure */
export default function (figure) {
  const [stroke, place] = [option("stroke", Object.keys(STENCILS)), number("window", 28, 0, 63)];
  const pointer = pointing(place);
  const [image, map] = ["The digit under the stencil", "Where it fits"].map((label) =>
    board(label, { pointer }),
  );
  const stencil = board("The small stencil", { side: 3 });
  stencil.classList.add("close-up");
  const diagram = flow(
    "scanning",
    step(yourDigit(figure), image),
    step("filter", stencil),
    step("map: where it fits", map),
  );
  figure.show(
    controls(player(figure, "Slide it", place, 7), choice("Stroke", stroke, Object.keys(STENCILS))),
    diagram,
  );

  figure.follow([digit, stroke, pointer], ([{ counts, empty }, name, lit]) => {
    const point = asPoint(counts);
    const fits = range(64).map((at) => Math.max(dot(around(point, at), STENCILS[name]), 0));
    image.show(point);
    stencil.show(STENCILS[name], { limit: 2 });
    map.show(fits, { limit: FULL_FIT, lit });
    diagram.connect(
      outline(image.cells[lit]),
      wire(image, stencil, LIT),
      wire(stencil, map.cells[lit], LIT),
    );
    figure.data = { point, stencil: STENCILS[name], fits };
    const how =
      fits[lit] > 0.6 * FULL_FIT ? "fits well" : fits[lit] > 0 ? "fits a little" : "does not fit";
    figure.say(empty ? EMPTY : `At ${blockName(lit)}, the ${name} stroke ${how}.`);
  });
}
