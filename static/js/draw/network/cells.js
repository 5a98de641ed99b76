// A few numbers as a block of coloured cells, which can have their values written on them.

import { html } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";

/** A map is square, and a list is folded into rows. @param {number} count */
export const cellsAcross = (count) =>
  Math.sqrt(count) % 1 ? Math.min(count, 16) : Math.sqrt(count);

/**
 * Numbers as coloured cells. Without a `limit` they are brightnesses.
 * @param {number[]} values @param {number | undefined} limit @param {boolean} written
 */
export function cells(values, limit, written, marked = -1, decimals = 2) {
  const across = cellsAcross(values.length);
  const each = values.map((value, n) => {
    const tone = limit ? (value < 0 ? "below" : "above") : value > 0.46 ? "light" : "dark";
    const style = `--size: ${Math.min(Math.abs(value) / (limit ?? 1), 1).toFixed(2)}`;
    const classes = n === marked ? `${tone} marked` : tone;
    return html("span", { class: classes, style }, written && fixed(value, decimals));
  });
  const attributes = { class: written ? "cells written" : "cells", style: `--across: ${across}` };
  return html("div", attributes, each);
}
