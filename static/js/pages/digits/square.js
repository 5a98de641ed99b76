// A two-pixel picture is a point in a square.

import { div, panel } from "../../core/dom.js";
import { drag } from "../../core/drag.js";
import { clamp } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { dots, line } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { asPoint, fewPixels } from "./parts/few-pixels.js";

/** @param {Figure} figure */
export default function (figure) {
  const point = numbers("square", [0.25, 0.75], 0, 1);
  const chart = plot("The square of all two-pixel pictures", {
    height: (width) => width,
    x: { label: "x₁, ink in the first pixel" },
    y: { label: "x₂, ink in the second" },
  });
  chart.classList.add("draggable", "narrow");
  /** @param {Pair} at */
  const moveTo = (at) => point.set(chart.valuesAt(at).map((ink) => +clamp(ink, 0, 1).toFixed(2)));
  drag(chart, (at) => {
    moveTo(at);
    return { move: (path) => moveTo(path[path.length - 1]) };
  });
  figure.show(div("columns", panel("The picture", fewPixels(point)), chart));

  figure.follow([point], ([[x, y]]) => {
    const frame = [0, 1, 3, 2, 0].map((corner) => [corner % 2, corner >> 1]);
    const guides = line(
      [
        [0, y],
        [x, y],
        [x, 0],
      ],
      "accent",
      { dashed: true, width: 1 },
    );
    chart.show([line(frame, "edge", { width: 1 }), guides, dots([[x, y]], undefined, 11)]);
    figure.say(asPoint([x, y]));
  });
}
