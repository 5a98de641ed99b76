// Four pictures over their vectors, and the table that compares every pair of them.

import { div, html } from "../../../core/dom.js";
import { fixed } from "../../../core/numbers.js";
import { pixels } from "../../../draw/pixels.js";
import { four } from "../../../state/picture.js";
import { matrix } from "../../../ui/table.js";
import { picker } from "./picker.js";
import { vectorBars } from "./vector-bars.js";

export const LETTERS = ["A", "B", "C", "D"];

/** @param {Figure} figure */
export function fourCards(figure) {
  const charts = LETTERS.map((letter) => vectorBars(`Vector ${letter}`));
  const cards = four.map((slot, n) =>
    div("vector-card", html("b", {}, LETTERS[n]), picker(figure, slot), charts[n]),
  );
  const measured = figure.follow(
    four.map((slot) => slot.chosen),
    async (chosen, ask) => {
      const pictures = chosen.map(({ picture }) => picture);
      const [answer, grid] = await Promise.all([
        ask("vectors", { pictures }),
        ask("cosine-grid", { pictures }),
      ]);
      return { chosen, answer, grid };
    },
  );
  /** @param {number[][]} vectors @param {number[]} pair The two being compared. */
  function show(vectors, pair, limit = 1) {
    cards.forEach((card, n) => {
      charts[n].show(vectors[n], limit);
      card.classList.toggle("chosen", pair.includes(n));
    });
  }
  return Object.assign(div("vector-cards", cards), { measured, show });
}

/**
 * The nearer a pair, the stronger its tint.
 * @param {"cosine" | "distance"} measure @param {Chosen[]} chosen @param {Real[][]} values
 * @param {number} cell @param {(cell: number) => void} choose
 */
export function pairTable(measure, chosen, values, cell, choose) {
  const furthest = Math.max(...values.flat().map(Number)) || 1;
  const heads = () =>
    chosen.map((each, n) => div("pair-head", pixels().show(each.pixels), LETTERS[n]));
  const caption = measure === "cosine" ? "cosine between vectors" : "distance between pixels";
  const made = matrix(caption, heads, cell, choose, (row, column) => {
    const value = Number(values[row][column]);
    return {
      text: fixed(values[row][column], 2),
      label: `${measure} between ${LETTERS[row]} and ${LETTERS[column]}`,
      tint: value < 0 ? "negative" : "positive",
      strength: measure === "cosine" ? Math.abs(value) : 1 - value / furthest,
    };
  });
  made.classList.add("pair-table");
  return made;
}
