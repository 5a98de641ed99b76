// Outlines on the cells of pictures, wired from one to the next.

import { svg } from "../core/dom.js";
import { curve, outline } from "./network/wires.js";

/** A square of a picture's cells. @typedef {{ on: Element, side: number, left: number, top: number, size: number }} Patch */

/** @param {Element} on @param {number} side @param {number} cell @returns {Patch} */
export const cellOf = (on, side, cell) => ({
  on,
  side,
  left: cell % side,
  top: Math.floor(cell / side),
  size: 1,
});

/** The nine cells under a filter. @type {typeof cellOf} */
export function windowAt(on, side, cell) {
  const { left, top } = cellOf(on, side, cell);
  return { on, side, left: left - 1, top: top - 1, size: 3 };
}

/** Outlines, each wired to the next. @param {Patch[]} patches @returns {Overlay} */
export const lightUp =
  (...patches) =>
  (box) => {
    const boxes = patches.map(({ on, side, left, top, size }) => {
      const { x, y, width } = box(on);
      const cell = width / side;
      return new DOMRect(x + left * cell, y + top * cell, size * cell, size * cell);
    });
    const wires = boxes.slice(1).map((to, n) => {
      const [from, a, b] = [boxes[n], box(patches[n].on), box(patches[n + 1].on)];
      // Where the pictures are stacked, a wire would only cut across them.
      if (a.top > b.bottom || b.top > a.bottom) return "";
      return curve([from.right, from.y + from.height / 2], [to.x, to.y + to.height / 2]);
    });
    return svg(
      "g",
      { fill: "none", stroke: "var(--focus)", "stroke-width": 2 },
      svg("path", { d: wires.join("") }),
      boxes.map(outline),
    );
  };

/** Whether a filter on this cell hangs over the edge. @param {number} cell @param {number} side */
export const isOnRim = (cell, side) =>
  [cell % side, Math.floor(cell / side)].some((at) => at === 0 || at === side - 1);
