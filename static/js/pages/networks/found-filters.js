// The first layer of the convolutional reader: every filter that training found, and its map.

import { div } from "../../core/dom.js";
import { clamp, fixed, range, reach } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { isOnRim, lightUp, windowAt } from "../../draw/lighting.js";
import { wire } from "../../draw/wire.js";
import { digit, EMPTY } from "../../state/digit.js";
import { pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";

const ACROSS = 8;
const FLAT_STROKES = 1; // its place among the liveliest, as in the tour

/** Square tiles as one picture, each at its own full strength. @param {number[][]} tiles */
function mosaic(tiles) {
  const [side, limits] = [Math.sqrt(tiles[0].length), tiles.map(reach)];
  // A tile is drawn about nine pixels wide, with a margin of one that the style sheet darkens.
  const zoom = Math.round(9 / side);
  const pitch = zoom * side + 2;
  return range((ACROSS * pitch) ** 2).map((n) => {
    const [x, y] = [n % (ACROSS * pitch), Math.floor(n / (ACROSS * pitch))];
    const tile = ACROSS * Math.floor(y / pitch) + Math.floor(x / pitch);
    const [column, row] = [x, y].map((at) =>
      clamp(Math.floor(((at % pitch) - 1) / zoom), 0, side - 1),
    );
    return tiles[tile][side * row + column] / limits[tile];
  });
}

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(number("found", FLAT_STROKES, 0, ACROSS * ACROSS - 1));
  const [filters, maps] = ["The learned filters", "Their feature maps"].map((label) => {
    const each = board(label, { pointer });
    each.classList.add("mosaic");
    return each;
  });
  const [image, kernel, map] = [
    board("Your digit"),
    board("The chosen filter", { side: 3 }),
    board("Its feature map"),
  ];
  for (const each of [maps, map]) each.classList.add("answer");
  const diagram = flow(
    "finding",
    step(yourDigit(figure), image),
    step(`${ACROSS * ACROSS} filters`, filters),
    step("their maps, after ReLU", maps),
    step("this filter", div("chosen-filter", kernel, map)),
  );
  figure.show(diagram);

  const layer = figure.follow([digit], async ([{ counts, empty }], ask) => {
    const [{ weights }, { inside, point }] = await Promise.all([
      ask("digits/filters"),
      ask("digits/read", { counts, reader: "conv", inside: ACROSS * ACROSS, decimals: 5 }),
    ]);
    const [round] = /** @type {NonNullable<typeof inside>} */ (inside).rounds;
    const kernels = round.filters.map((n) => weights[n]);
    const found = round.maps.map((each) => each.flat().map((value) => Math.max(value, 0)));
    return {
      point,
      empty,
      numbers: round.filters,
      kernels,
      found,
      tiled: [kernels, found].map(mosaic),
    };
  });
  figure.follow([layer, pointer], ([{ point, empty, numbers, kernels, found, tiled }, lit]) => {
    const best = Math.max(...found[lit]);
    const where = best > 0 ? found[lit].indexOf(best) : -1;
    image.show(point);
    filters.show(tiled[0], { limit: 1, lit });
    maps.show(tiled[1], { limit: 1, lit });
    kernel.show(kernels[lit], {
      limit: reach(kernels[lit]),
      text: kernels[lit].map((n) => fixed(n, 1)),
    });
    map.show(found[lit], { limit: reach(found[lit]), lit: where });
    diagram.connect(
      wire(image, filters),
      wire(filters, maps),
      wire(maps, map),
      where >= 0 && lightUp(windowAt(image, ACROSS, where)),
    );
    figure.data = { filter: numbers[lit], weights: kernels[lit], map: found[lit] };
    const finding =
      where < 0
        ? "finds nothing in your digit"
        : `fits your digit best where it is outlined, and scores ${fixed(best, 2)}`;
    const overhangs = where >= 0 && isOnRim(where, ACROSS);
    figure.say(
      empty ? EMPTY : `This filter ${finding}.`,
      overhangs && " Beyond the edge it sees no ink.",
    );
  });
}
