// A 3×3 stencil slides over the digit, and marks wherever it fits.

import { dot, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { asPoint, blockName, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { lightUp, windowAt } from "../../draw/lighting.js";
import { patch } from "../../draw/network/layers.js";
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
    const fits = range(64).map((at) =>
      Math.max(dot(patch(point, [(at % 8) - 1, (at >> 3) - 1, 3]), STENCILS[name]), 0),
    );
    image.show(point);
    stencil.show(STENCILS[name], { limit: 2 });
    map.show(fits, { limit: FULL_FIT, lit });
    diagram.connect(
      lightUp(windowAt(image, 8, lit)),
      wire(image, stencil, LIT),
      wire(stencil, map.cells[lit], LIT),
    );
    figure.data = { point, stencil: STENCILS[name], fits };
    const how =
      fits[lit] > 0.6 * FULL_FIT ? "fits well" : fits[lit] > 0 ? "fits a little" : "does not fit";
    figure.say(empty ? EMPTY : `At ${blockName(lit)}, the ${name} stroke ${how}.`);
  });
}
