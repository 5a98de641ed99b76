// The feature map of the learner's filter, through ReLU and pooling.

import { div, fill, html } from "../../core/dom.js";
import { reach } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { grid } from "../../draw/grid.js";
import { cellOf, lightUp } from "../../draw/lighting.js";
import { working, workingPanel } from "../../draw/network/working.js";
import { AUTO, EMPTY } from "../../state/digit.js";
import { filtered, layersOf, SIDE, strongest } from "./parts/filter.js";

const HALF = SIDE / 2;

/** @param {Figure} figure */
export default function (figure) {
  const cell = number("pooled-at", AUTO, AUTO, HALF * HALF - 1);
  // Where the pointer or the arrow keys are, on the full-sized maps.
  const fine = {
    value: 0,
    /** @param {number} to */
    set(to) {
      fine.value = to;
      cell.set(pooledCell(to));
    },
  };
  const coarse = { value: 0, set: (/** @type {number} */ to) => cell.set(to) };
  const [map, relu] = ["Before ReLU", "After ReLU"].map((name) => grid(name, { cursor: fine }));
  const [pooled, panel] = [grid("After pooling", { cursor: coarse }), workingPanel(figure)];
  /** @param {string} words */
  const note = (words) => html("span", {}, words);
  const diagram = flow(
    "pooling answer",
    step("the feature map", map, note(`${SIDE} × ${SIDE}`)),
    step("ReLU", relu, note("drops the blue")),
    step("pooling", pooled, note(`${HALF} × ${HALF}`)),
  );
  figure.show(diagram, div("under-network", panel));

  figure.follow([filtered, cell], ([found, wanted]) => {
    // Unless one is chosen, a window whose four cells differ, so that there is something to choose.
    const lead = found.pooled.map((best, n) => best - found.relu[firstOf(n)]);
    const at = wanted === AUTO ? strongest(lead) : wanted;
    coarse.value = at;
    if (pooledCell(fine.value) !== at) fine.value = firstOf(at);
    const limit = reach(found.map);
    map.show(found.map, { limit });
    relu.show(found.relu, { limit });
    pooled.show(found.pooled, { limit });
    const windows = [map, relu, pooled].map((each) => cellOf(each, HALF, at));
    diagram.connect(lightUp(...windows));
    const sum = working(layersOf(found), { layer: 2, map: 0, cell: at }, 0);
    fill(panel.terms, sum?.drawing);
    figure.say(found.empty ? EMPTY : sum?.sentence);
    figure.data = { cell: at, map: found.map, relu: found.relu, pooled: found.pooled };
  });
}

/** The pooled cell that a cell of the map goes into. @param {number} cell */
const pooledCell = (cell) => HALF * Math.floor(cell / (2 * SIDE)) + ((cell % SIDE) >> 1);
/** The first of the four that a pooled cell chooses from. @param {number} cell */
const firstOf = (cell) => 2 * SIDE * Math.floor(cell / HALF) + 2 * (cell % HALF);
