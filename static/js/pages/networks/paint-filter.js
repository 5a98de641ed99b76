// Paint a 3×3 filter, and slide it over the digit's bitmap.

import { div, fill, html } from "../../core/dom.js";
import { reach } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { grid } from "../../draw/grid.js";
import { cellOf, lightUp, windowAt } from "../../draw/lighting.js";
import { colourKey } from "../../draw/network/diagram.js";
import { working, workingPanel } from "../../draw/network/working.js";
import { AUTO, EMPTY } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls } from "../../ui/controls.js";
import { slideButton } from "../../ui/playing.js";
import {
  filter,
  filtered,
  filterPainter,
  layersOf,
  readyMade,
  SIDE,
  strongest,
} from "./parts/filter.js";

/** @param {Figure} figure */
export default function (figure) {
  const cell = number("filter-at", AUTO, AUTO, SIDE * SIDE - 1);
  const play = slideButton(figure, cell, () => SIDE * SIDE);
  let at = 0;
  const cursor = {
    get value() {
      return at;
    },
    /** A mouse that only passes by does not stop the slide. @param {number} to */
    set: (to) => void (play.playing.value || cell.set(to)),
  };
  const [picture, map] = ["Your digit’s bitmap", "The feature map"].map((label) => {
    const each = grid(label, { cursor });
    for (const type of ["pointerdown", "keydown"]) each.addEventListener(type, play.stop, true);
    return each;
  });
  map.classList.add("answer");
  const [painter, panel] = [filterPainter(filter), workingPanel(figure)];
  const diagram = flow(
    "filtering",
    step(yourDigit(figure), picture),
    step(
      "the filter",
      div(
        "paint-box",
        painter,
        html("span", { class: "hint" }, "press a weight: it runs from −2 to +2"),
        readyMade(),
      ),
    ),
    step("its feature map", map, colourKey("fits", "the opposite")),
  );
  figure.show(diagram, div("under-network", controls(play), panel));

  figure.follow([filtered, cell, play.playing], ([found, wanted, sliding]) => {
    at = wanted === AUTO ? strongest(found.map) : wanted;
    picture.show(found.bitmap);
    const reached = found.map.map((value, n) => (sliding && n > at ? 0 : value));
    map.show(reached, { limit: reach(found.map) });
    diagram.connect(
      lightUp(windowAt(picture, SIDE, at), cellOf(painter, 1, 0), cellOf(map, SIDE, at)),
    );
    const sum = working(layersOf(found), { layer: 1, map: 0, cell: at }, 0);
    fill(panel.terms, sum?.drawing);
    figure.say(found.empty ? EMPTY : sum?.sentence);
    figure.data = { cell: at, bitmap: found.bitmap, filter: found.weights, map: found.map };
  });
}
