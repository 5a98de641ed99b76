// The three layers compared, with the sphere following the choice.

import { div, fill } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { explorer } from "./parts/explorer.js";
import { RULERS, scoreboard } from "./parts/scoreboard.js";

/** @param {Figure} figure */
export default function (figure) {
  const {
    parts: [counts, details],
    opened,
  } = scoreboard(figure);
  const [space, title] = [
    explorer(figure, { layer: opened.row, seed: opened.seed }),
    div("title centred"),
  ];
  counts.className = "stack";
  figure.show(div("columns", counts, div("", title, space.element)), details);
  figure.follow([space.found], ([{ body, kept }]) => {
    fill(title, `${RULERS[body.layer]}, keeping ${percent(kept)} of the spread`);
  });
}
