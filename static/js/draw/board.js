// A picture ruled into blocks, which can carry numbers, and be pointed at. Each block is an
// element, so that a wire can end on it. A finer picture needs grid.js.

import { div } from "../core/dom.js";
import { cellAt, keyboard } from "../core/drag.js";
import { fixed, range } from "../core/numbers.js";
import { pixels } from "./pixels.js";

/** The weight that is drawn in full colour. */
export const STRONG = 2;

/**
 * `press` is told of a block that is clicked, or is lit when Space is pressed.
 * @param {string} label
 * @param {{
 *   pointer?: Pointer,
 *   press?: (cell: number) => void,
 *   side?: number,
 * }} options
 */
export function board(label, { pointer, press, side = 8 } = {}) {
  const picture = pixels();
  const cells = range(side * side).map(() => div());
  const element = div("board", picture, div("board-cells", cells));
  element.style.setProperty("--side", String(side));
  let litCell = 0;

  if (pointer) {
    pointer.listenTo(cells);
    for (const [n, cell] of cells.entries()) cell.onclick = () => press?.(n);
    cellKeys(element, label, () => [litCell, side], pointer.choose, press);
  } else Object.assign(element, { role: "img", ariaLabel: label });

  /**
   * With a `limit`, the values are weights.
   * @param {number[]} values
   * @param {{ limit?: number, text?: string[], lit?: number, marked?: number[] }} options
   */
  function show(values, { limit, text, lit = -1, marked = [] } = {}) {
    picture.show(values, limit);
    litCell = Math.max(lit, pointer?.value ?? 0, 0);
    element.classList.toggle("numbered", Boolean(text));
    cells.forEach((cell, n) => {
      const words = text?.[n] ?? "";
      if (cell.textContent !== words) cell.textContent = words;
      const pale = text && (limit ? Math.abs(values[n]) > 0.72 * limit : values[n] > 0.46);
      const classes = [pale && "pale", n === lit && "lit", marked.includes(n) && "marked"];
      cell.className = classes.filter(Boolean).join(" ");
    });
    return element;
  }
  return Object.assign(element, { cells, show });
}

/**
 * Arrow keys for a square of cells, and Space to `press` one.
 * @param {HTMLElement} element @param {string} label @param {() => [cell: number, side: number]} now
 * @param {(cell: number) => void} moveTo @param {(cell: number) => void} [press]
 */
export function cellKeys(element, label, now, moveTo, press) {
  /** @param {Pair} step */
  const arrow = ([x, y]) => {
    const [cell, side] = now();
    moveTo(cellAt(side, (cell % side) + x, cell / side + y));
  };
  const pressed = () => press?.(now()[0]);
  const help = `Arrow keys move between cells.${press ? " Space changes one." : ""}`;
  keyboard(element, label, help, arrow, { " ": pressed, Enter: pressed });
}

/** Counts as numbers from 0 to 1. @param {number[]} counts */
export const asPoint = (counts) => counts.map((count) => count / 16);

/** Short enough to fit a block: 0, .75, 1. @param {number} ink */
export const shortly = (ink) => (ink % 1 ? fixed(ink, 2).slice(1) : String(ink));

/** @param {number} cell */
export const blockName = (cell) => `row ${(cell >> 3) + 1}, column ${(cell % 8) + 1}`;
