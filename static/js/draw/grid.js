// A picture whose cells can carry numbers, be outlined, pointed at and changed.

import { div, fill, svg } from "../core/dom.js";
import { drag, keyboard, place } from "../core/drag.js";
import { clamp, range } from "../core/numbers.js";
import { pixels } from "./pixels.js";

/**
 * `cursor` follows the pointer and the arrow keys. `brush` is called when a cell is pressed, and
 * gives what to do to each cell dragged over. With `hover` off, only a press moves the cursor.
 * With `scrolls` on, a finger changes a cell by a tap, and a swipe scrolls the page.
 * @param {string} label
 * @param {{
 *   cursor?: Signal<number>,
 *   hover?: boolean,
 *   scrolls?: boolean,
 *   brush?: (cell: number) => (cell: number) => void,
 * }} options
 */
export function grid(label, { cursor, hover = true, brush, scrolls = false } = {}) {
  const picture = pixels(cursor ? undefined : label);
  const marks = svg("svg", { "aria-hidden": true });
  const element = div(brush ? "grid paintable" : "grid", picture, marks);
  let side = 1;
  if (scrolls) element.style.touchAction = "manipulation";

  if (cursor) {
    /** @param {number} x @param {number} y */
    const cell = (x, y) =>
      clamp(Math.floor(y), 0, side - 1) * side + clamp(Math.floor(x), 0, side - 1);
    /** @param {Pair} at */
    const point = ([x, y]) => {
      cursor.set(cell(x * side, y * side));
      return cursor.value;
    };
    if (hover) element.onpointermove = (event) => point(place(element, event));
    drag(element, (at, down) => {
      const pressed = point(at);
      if (scrolls && down.pointerType === "touch") {
        return { move() {}, release: () => brush?.(pressed)(pressed) };
      }
      const paint = brush?.(pressed);
      paint?.(pressed);
      let last = at;
      /** Fills in between the places, so that a quick stroke skips no cell. @param {Pair} to */
      const reach = (to) => {
        const steps = Math.ceil(2 * side * Math.hypot(to[0] - last[0], to[1] - last[1]));
        for (const n of range(steps)) {
          const [x, y] = [0, 1].map((k) => last[k] + ((to[k] - last[k]) * (n + 1)) / steps);
          if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) paint?.(point([x, y]));
        }
        last = to;
      };
      return paint && { move: (path) => path.forEach(reach) };
    });
    const press = () => brush?.(cursor.value)(cursor.value);
    keyboard(
      element,
      label,
      `Arrow keys move between cells.${brush ? " Space changes one." : ""}`,
      ([x, y]) => cursor.set(cell((cursor.value % side) + x, Math.floor(cursor.value / side) + y)),
      { " ": press, Enter: press },
    );
  }

  /**
   * `boxes` are [column, row, size] outlines, and `lines` rules the picture every so many cells.
   * @param {number[]} values
   * @param {{ limit?: number, text?: string[], boxes?: number[][], lines?: number }} options
   */
  function show(values, { limit, text = [], boxes = [], lines = 0 } = {}) {
    side = Math.sqrt(values.length);
    picture.show(values, limit);
    marks.setAttribute("viewBox", `0 0 ${10 * side} ${10 * side}`);
    const rules = range(lines && side / lines - 1).map((n) => 10 * lines * (n + 1));
    const size = Math.min(5.2, ...text.map((words) => 15.5 / words.length));
    const outlined = cursor ? [...boxes, boxAt(cursor.value, side)] : boxes;
    fill(
      marks,
      svg("path", { d: rules.map((at) => `M${at} 0V${10 * side}M0 ${at}H${10 * side}`).join("") }),
      text.map((words, n) => {
        const [x, y] = boxAt(n, side).map((at) => 10 * at + 5);
        const ink = limit ? "currentColor" : values[n] > 0.46 ? "#000" : "#fff";
        return svg("text", { x, y, fill: ink, "font-size": size }, words);
      }),
      outlined.map(([x, y, span]) =>
        svg("rect", { x: 10 * x, y: 10 * y, width: 10 * span, height: 10 * span }),
      ),
    );
  }
  return Object.assign(element, { show });
}

/** The outline of one cell, magnified `scale` times. @param {number} cell @param {number} side */
export const boxAt = (cell, side, scale = 1) => [
  (cell % side) * scale,
  Math.floor(cell / side) * scale,
  scale,
];
