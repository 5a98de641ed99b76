// On a phone a map's cells are far smaller than a finger, so a map that is pressed opens large.

import { div, fill, html } from "../../core/dom.js";
import { clamp, reach } from "../../core/numbers.js";
import { scrub } from "../picking.js";
import { cells, cellsAcross } from "./cells.js";

const MOST_WRITTEN = 16; // cells that have room for their numbers

/** @param {(spot: import("./layers.js").Spot) => void} point */
export function closeUp(point) {
  const sheet = div();
  const close = html("button", { type: "button", onclick: () => open(null) }, "Shrink");
  const words = div("", div("", html("b", {}, "Close-up"), "Touch any cell."), close);
  // It takes the focus when touched, or the diagram would seem to have lost it.
  const element = html("div", { class: "enlarged", tabindex: -1, hidden: true }, words, sheet);
  sheet.ariaHidden = "true"; // the keyboard reaches the same cells in the diagram
  /** The layer that is open. @type {number?} */
  let opened = null;
  let [map, count] = [0, 0];

  /** @param {number?} layer @param {HTMLElement} [row] What it opens under. */
  function open(layer, row) {
    opened = layer;
    if (layer === null) element.hidden = true;
    const under = row?.parentElement;
    if (under) element.style.setProperty("--top", `${under.offsetTop + under.offsetHeight + 6}px`);
  }

  /** @param {Pair} at */
  function touch([x, y]) {
    const [across, down] = [cellsAcross(count), Math.ceil(count / cellsAcross(count))];
    const [column, row] = [
      clamp(Math.floor(x * across), 0, across - 1),
      clamp(Math.floor(y * down), 0, down - 1),
    ];
    if (opened) point({ layer: opened, map, cell: Math.min(row * across + column, count - 1) });
  }
  scrub(sheet, touch);

  return Object.assign(element, {
    open,
    /** @param {import("./layers.js").Layer[]} layers @param {import("./layers.js").Spot?} spot */
    show(layers, spot) {
      element.hidden = !spot || spot.layer !== opened;
      if (!spot || element.hidden) return;
      const values = layers[spot.layer].maps[spot.map];
      [map, count] = [spot.map, values.length];
      fill(sheet, cells(values, reach(values), count <= MOST_WRITTEN, spot.cell));
    },
  });
}
