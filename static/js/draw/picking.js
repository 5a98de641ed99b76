// Choosing a dot in a chart by pressing near it.

import { place } from "../core/drag.js";

/**
 * @param {ReturnType<typeof import("./plot.js").plot>} chart
 * @param {() => number[][]} points @param {(index: number) => void} choose
 */
export function pickDots(chart, points, choose) {
  chart.style.cursor = "pointer";
  chart.onclick = (event) => {
    const [x, y] = chart.valuesAt(place(chart, event));
    const [[left, top], [right, bottom]] = [chart.valuesAt([0, 0]), chart.valuesAt([1, 1])];
    const away = points().map(([across, up]) =>
      Math.hypot((across - x) / (right - left), (up - y) / (top - bottom)),
    );
    if (Math.min(...away) < 0.06) choose(away.indexOf(Math.min(...away)));
  };
}
