// A picture of any fineness, whose cells can be pointed at and painted.

import { div, fill, svg } from "../core/dom.js";
import { cellAt, drag, place } from "../core/drag.js";
import { range } from "../core/numbers.js";
import { cellKeys } from "./board.js";
import { pixels } from "./pixels.js";

/**
 * `cursor` follows the pointer and the arrow keys. `brush` is called when a cell is pressed, and
 * gives what to do to each cell dragged over.
 * @param {string} label
 * @param {{ cursor: Pick<Signal<number>, "value" | "set">, brush?: (cell: number) => (cell: number) => void }} options
 */
export function grid(label, { cursor, brush }) {
  const picture = pixels();
  const marks = svg("svg", { "aria-hidden": true });
  const element = div(brush ? "grid paintable" : "grid", picture, marks);
  let side = 1;

  /** @param {Pair} at */
  const point = ([x, y]) => {
    cursor.set(cellAt(side, x * side, y * side));
    return cursor.value;
  };
  element.onpointermove = (event) => point(place(element, event));
  drag(element, (at) => {
    const pressed = point(at);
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
  cellKeys(
    element,
    label,
    () => [cursor.value, side],
    (cell) => cursor.set(cell),
    brush && ((cell) => brush(cell)(cell)),
  );

  /**
   * `lines` rules the picture every so many cells.
   * @param {number[]} values @param {{ limit?: number, lines?: number }} options
   */
  function show(values, { limit, lines = 0 } = {}) {
    side = Math.sqrt(values.length);
    picture.show(values, limit);
    marks.setAttribute("viewBox", `0 0 ${side} ${side}`);
    const rules = range(lines && side / lines - 1).map((n) => lines * (n + 1));
    const [x, y] = [cursor.value % side, Math.floor(cursor.value / side)];
    fill(
      marks,
      svg("path", { d: rules.map((at) => `M${at} 0V${side}M0 ${at}H${side}`).join("") }),
      svg("rect", { x, y, width: 1, height: 1 }),
    );
  }
  return Object.assign(element, { show });
}
