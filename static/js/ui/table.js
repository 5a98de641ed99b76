// Tables, and the bars and buttons that go in their cells.

import { all, div, html } from "../core/dom.js";
import { ARROWS } from "../core/drag.js";
import { button } from "./controls.js";

/**
 * The first cell of each row is its heading.
 * @param {string} caption
 * @param {Child[]} heads
 * @param {Child[][]} rows
 */
export function table(caption, heads, rows, classes = "") {
  const top = heads.map((head) => (head ? html("th", { scope: "col" }, head) : html("td")));
  const body = rows.map(([head, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, head),
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const parts = [html("thead", {}, html("tr", {}, top)), html("tbody", {}, body)];
  return html("table", { class: classes || null }, caption && html("caption", {}, caption), parts);
}

/** Text over a bar that is `share` full. @param {number} share @param {Child} text */
export function meter(share, text) {
  const element = div("meter", text);
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/**
 * A cell that opens what lies behind its number.
 * @param {string} key Tells it from the table's other cells.
 * @param {string} label @param {Child} content @param {boolean} pressed @param {() => void} open
 */
export const opener = (key, label, content, pressed, open) =>
  button(content, open, {
    class: "cell",
    "data-key": key,
    "aria-label": label,
    "aria-pressed": pressed,
  });

/**
 * A square table of tinted cells to choose from, numbered in row order.
 * @param {string} caption @param {() => Child[]} makeHeads @param {number} chosen @param {(cell: number) => void} choose
 * @param {(row: number, column: number) => { text: string, label: string, tint: string, strength: number }} describe
 */
export function matrix(caption, makeHeads, chosen, choose, describe) {
  const heads = makeHeads();
  const rows = heads.map((head, row) => [
    head,
    ...heads.map((_, column) => {
      const cell = row * heads.length + column;
      const { text, label, tint, strength } = describe(row, column);
      const made = opener(
        `${caption.replace(/\W/g, "")}${cell}`,
        `${text}: ${label}`,
        text,
        cell === chosen,
        () => choose(cell),
      );
      made.style.background = `color-mix(in srgb, var(--${tint}) ${55 * strength}%, transparent)`;
      return made;
    }),
  ]);
  const classes = heads.length > 6 ? "matrix dense" : "matrix";
  const made = table(caption, ["", ...makeHeads()], rows, classes);
  oneTabStop(made);
  return div("scrolls", made);
}

/**
 * Tab stops at one of an element's buttons, and the arrow keys move among them.
 * Call it again when they are replaced.
 * @param {HTMLElement} element
 */
export function oneTabStop(element, help = "Arrow keys move between cells.") {
  const cells = all("button", element);
  /** @param {HTMLElement} stop */
  const stopAt = (stop) => {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  };
  stopAt(cells.find((cell) => cell.ariaPressed === "true") ?? cells[0]);
  for (const cell of cells) cell.onfocus = () => stopAt(cell);
  element.setAttribute("aria-description", help);
  element.onkeydown = (event) => {
    const [step, from] = [ARROWS[event.key], /** @type {HTMLElement} */ (event.target)];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [right, down] = step;
    (right ? cells[cells.indexOf(from) + right] : nearest(cells, from, down))?.focus();
  };
}

/** Below a cell (1) or above it (−1), however the rows have wrapped. @param {HTMLElement[]} cells @param {HTMLElement} from @param {number} down */
function nearest(cells, from, down) {
  const here = from.getBoundingClientRect();
  const distances = cells.map((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return down * (y - here.y) > here.height / 2 ? Math.hypot(x - here.x, y - here.y) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? cells[distances.indexOf(least)] : null;
}

/**
 * Rows are true kinds and columns are answers. Mistakes are tinted by how many there are.
 * @param {string} caption @param {string[]} kinds @param {number[][]} counts
 * @param {number} chosen @param {(cell: number) => void} choose @param {(kind: string) => Child} head
 */
export function confusion(caption, kinds, counts, chosen, choose, head = String) {
  const worst = Math.max(6, ...counts.flatMap((row, n) => row.filter((_, m) => m !== n)));
  return matrix(
    caption,
    () => kinds.map(head),
    chosen,
    choose,
    (row, column) => {
      const count = counts[row][column];
      const mistake = { tint: "positive", strength: count && 0.25 + (0.75 * count) / worst };
      const shade = row === column ? { tint: "faint", strength: 0.7 } : mistake;
      return { text: String(count), label: `row ${kinds[row]}, column ${kinds[column]}`, ...shade };
    },
  );
}
