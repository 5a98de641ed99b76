// One measurement over a hundred trainings: a dot a training, piled up where they agree.

import { div, fill, panel } from "../../core/dom.js";
import { argmax, fixed, percent, sum } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { marker } from "../../draw/kinds.js";
import { round, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { choice, controls } from "../../ui/controls.js";

const [LABEL, LARGEST] = [18, 12]; // pixels: kept clear above the piles, and across a dot

/**
 * @typedef {object} Measure
 * @property {string} name @property {string} axis @property {number[]} domain
 * @property {number} step The width of a pile.
 * @property {[label: string, stored: string, colour: string][]} rows
 * @property {[number, string]} [baseline]
 */

/** @param {Figure} figure */
export default function (figure) {
  /** @type {Measure[]} */
  const measures = JSON.parse(String(figure.dataset.measures));
  const names = measures.map(({ name }) => name);
  const chosen = option(`${figure.id}-measure`, names);
  const charts = div("stack");
  figure.show(names.length > 1 && controls(choice("Compare", chosen, names)), charts);

  figure.follow([chosen], async ([name], ask) => {
    const seeds = await ask("nearness/seeds");
    const { axis, domain, step, rows, baseline } = measures[names.indexOf(name)];
    /** @param {number} value */
    const format = (value) => (step < 1 ? percent(value, 0) : fixed(value, 0));
    const means = rows.map(([, stored]) => sum(seeds[stored]) / seeds[stored].length);
    const piles = rows.map(([, stored]) => piled(seeds[stored], step));
    const tallest = Math.max(...piles.flat().map(([, height]) => height)) + 1;
    const drawn = rows.map(([label, , colour], n) => {
      const last = n === rows.length - 1;
      const chart = plot(`${label}: ${axis}`, {
        height: last ? 190 : 170,
        x: { domain, format, label: last ? axis : "" },
        y: { domain: [0, 1], ticks: [] },
      }).show([
        heaps(piles[n], step, tallest, colour),
        rule("x", means[n], `average ${format(means[n])}`, colour),
        baseline && rule("x", ...baseline),
      ]);
      return panel(label, chart);
    });
    fill(charts, drawn);
    figure.data = Object.fromEntries(rows.map(([label, stored]) => [label, seeds[stored]]));
    figure.say(rows.map(([label], n) => `${label}: ${format(means[n])} on average. `));
  });
}

/** Each value's pile, and how many lie under it. @param {number[]} values @param {number} step */
function piled(values, step) {
  const places = values.map((value) => Math.round(value / step));
  return places.map((at, n) => [at * step, places.slice(0, n).filter((p) => p === at).length]);
}

/**
 * Piles are as many dots wide as there is room for, and the dots as large as lets the tallest fit.
 * @param {number[][]} piles @param {number} step @param {number} tallest @param {string} colour
 * @returns {Mark}
 */
const heaps =
  (piles, step, tallest, colour) =>
  ({ x, box: [, top, , bottom] }) => {
    const [wide, tall] = [0.9 * (x(step) - x(0)), bottom - top - LABEL];
    const sizes = [1, 2, 3, 4].map((n) =>
      Math.min(wide / n, tall / Math.ceil(tallest / n), LARGEST),
    );
    const [size, across] = [Math.max(...sizes), argmax(sizes) + 1];
    return piles.map(([at, under]) => {
      const left = x(at) + size * ((under % across) - (across - 1) / 2);
      const down = bottom - size * (Math.floor(under / across) + 0.5);
      return marker(round(colour), `translate(${left} ${down}) scale(${0.56 * size})`);
    });
  };
