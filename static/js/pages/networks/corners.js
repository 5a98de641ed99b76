// A challenge: paint a filter that lights the top left corners of some shapes, and nothing else.

import { div, html, svg } from "../../core/dom.js";
import { counted, range, reach } from "../../core/numbers.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { judge } from "../../ui/challenge.js";
import { button } from "../../ui/controls.js";
import { BLANK, filterPainter, filterSetting, SIDE } from "./parts/filter.js";

/** Left, top, width and height. */
const BOXES = [
  [3, 4, 10, 8],
  [18, 3, 4, 14],
  [25, 9, 5, 5],
  [5, 17, 7, 11],
  [16, 22, 13, 6],
];
const BITMAP = range(SIDE * SIDE).map((n) => {
  const [x, y] = [n % SIDE, Math.floor(n / SIDE)];
  return +BOXES.some(
    ([left, top, wide, tall]) => x >= left && x < left + wide && y >= top && y < top + tall,
  );
});
const CORNERS = BOXES.map(([left, top]) => top * SIDE + left);

/** @param {Figure} figure */
export default function (figure) {
  const filter = filterSetting("corners", BLANK);
  const [picture, map] = [pixels("Five boxes").show(BITMAP), pixels("The feature map, after ReLU")];
  const painter = filterPainter(filter);
  const again = button("Start again", () => filter.set(BLANK));
  const diagram = flow(
    "filtering",
    step("five boxes", picture),
    step(
      "your filter",
      div(
        "paint-box",
        painter,
        html("span", { class: "hint" }, "press a weight: it runs from −2 to +2"),
        again,
      ),
    ),
    step("after ReLU", div("answer", map)),
  );
  figure.show(diagram);

  figure.follow([filter], async ([weights], ask) => {
    const { relu } = await ask("digits/filter", { bitmap: BITMAP, filter: weights });
    map.show(relu, reach(relu));
    const found = CORNERS.filter((cell) => relu[cell] > 0).length;
    const strays = relu.filter((value) => value > 0).length - found;
    /** @type {Overlay} */
    const rings = (box) =>
      [picture, map].map(box).map(({ x, y, width }) =>
        BOXES.map(([left, top], n) => {
          const cell = width / SIDE;
          const stroke = `var(--${relu[CORNERS[n]] > 0 ? "good" : "focus"})`;
          const ring = { cx: x + (left + 0.5) * cell, cy: y + (top + 0.5) * cell, r: 1.15 * cell };
          return svg("circle", { ...ring, fill: "none", stroke, "stroke-width": 2 });
        }),
      );
    diagram.connect(rings);
    figure.data = { bitmap: BITMAP, filter: weights, relu };
    const tally = `It lights ${found} of the ${CORNERS.length} corners, and ${counted(strays, "other cell")}.`;
    judge(figure, found === CORNERS.length && !strays, tally);
  });
}
