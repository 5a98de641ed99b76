// Choosing a place in a drawing, or one of a chart's dots.
import { drag, keyboard, place } from "../core/drag.js";

/** Calls `moveTo` at a press, and all along the drag. @param {Element} element @param {(at: Pair) => void} moveTo */
export function scrub(element, moveTo) {
  drag(element, (at) => {
    moveTo(at);
    return { move: (path) => moveTo(path[path.length - 1]) };
  });
}

/**
 * A chart with a dot for each test picture. A press near one, or the arrow keys, set `chosen`.
 * @param {ReturnType<typeof import("./plot.js").plot>} chart
 * @param {() => number[][]} points @param {{ value: Slot, set: (index: number) => void }} chosen
 */
export function pickDots(chart, points, chosen) {
  chart.style.cursor = "pointer";
  chart.onclick = (event) => {
    const [x, y] = chart.valuesAt(place(chart, event));
    const [[left, top], [right, bottom]] = [chart.valuesAt([0, 0]), chart.valuesAt([1, 1])];
    const away = points().map(([across, up]) =>
      Math.hypot((across - x) / (right - left), (up - y) / (top - bottom)),
    );
    if (Math.min(...away) < 0.06) chosen.set(away.indexOf(Math.min(...away)));
  };
  keyboard(chart, "The test pictures as dots", "Arrow keys choose another.", ([x, y]) => {
    const [count, now] = [points().length, Number(chosen.value) || 0];
    if (count) chosen.set((now + x + y + count) % count);
  });
}
