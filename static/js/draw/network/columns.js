// Each layer as a column of maps, of bars or of names. On a phone the style sheet makes it a row.

import { div, fill, html } from "../../core/dom.js";
import { argmax, chance, range, reach } from "../../core/numbers.js";
import { copy, pixels } from "../pixels.js";
import { shownMaps } from "./layers.js";

export const MOST_BARS = 32; // a longer vector is folded into rows of cells

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {object} Column
 * @property {HTMLElement} element
 * @property {HTMLElement} body It holds the units, and takes the pointer and the keyboard.
 * @property {HTMLElement[]} units One for each shown map, or each cell of a dense layer.
 * @property {number} perRow More than one for a long vector.
 * @property {(layer: Layer) => void} show
 */

/**
 * @param {string} kind @param {HTMLElement[]} units
 * @param {(layer: Layer) => { title?: string, note?: string } | undefined} update
 * @returns {Column}
 */
function column(kind, units, update, perRow = 1) {
  const [heading, body] = [div("heading"), div("units", units)];
  const style = `--count: ${Math.ceil(units.length / perRow)}; --per-row: ${perRow}`;
  return {
    element: html("div", { class: `layer is-${kind}`, style }, heading, body),
    body,
    units,
    perRow,
    show(layer) {
      const { title = "", note = "" } = update(layer) ?? {};
      if (heading.textContent === title + note) return;
      fill(heading, html("b", {}, title), html("span", {}, note));
    },
  };
}

/** @param {Layer} first */
function mapsColumn(first) {
  const units = shownMaps(first).map(() => pixels());
  return column(first.kind, units, (layer) => {
    const maps = shownMaps(layer).map((map) => layer.maps[map]);
    const [low, high] = [Math.min(-1e-9, ...maps.flat()), Math.max(1e-9, ...maps.flat())];
    // What is below zero is about to be dropped, so it is kept dimmer however large it is.
    /** @param {number} value */
    const shade = (value) => (value > 0 ? (value / high) ** 0.75 : -0.65 * (value / low) ** 0.75);
    maps.forEach((map, n) => {
      if (layer.photo) copy(layer.photo, units[n]);
      else if (layer.kind === "picture") units[n].show(map);
      else units[n].show(map.map(shade), 1);
    });
    return layer;
  });
}

/** @param {Layer} first */
export function filtersColumn(first) {
  const units = shownMaps(first).map(() => pixels());
  return column("filters", units, (layer) => {
    shownMaps(layer).forEach((map, n) => {
      const weights = layer.neurons?.[map]?.weights[0];
      if (weights) units[n].show(weights, reach(weights));
    });
    return layer.filters;
  });
}

/** @param {Layer} first */
function vectorColumn({ maps: [{ length }] }) {
  const [units, perRow] = [range(length).map(() => div()), Math.ceil(length / MOST_BARS)];
  /** @param {Layer} layer */
  const update = (layer) => {
    const limit = layer.activation === "tanh" ? 1 : reach(layer.maps[0]);
    layer.maps[0].forEach((value, n) => {
      units[n].className = value < 0 ? "below" : "";
      const size = Math.abs(value) / limit;
      // A bar's length is exact. A cell's colour is eased, or small numbers would not show.
      units[n].style.setProperty("--size", (perRow > 1 ? Math.sqrt(size) : size).toFixed(2));
    });
    return layer;
  };
  return column(perRow > 1 ? "cells" : "bars", units, update, perRow);
}

/** @param {Layer} first */
function classesColumn({ classes = [] }) {
  const units = classes.map(() => div("", html("b"), html("i"), html("span")));
  return column("classes", units, (layer) => {
    const best = argmax(layer.maps[0]);
    layer.classes?.forEach(({ name, colour, share }, n) => {
      units[n].className = n === best && share ? "best" : "";
      units[n].style.cssText = `--size: ${share.toFixed(3)}; --colour: var(--${colour})`;
      // The parts stay, so that a press on one is not lost when the layer is drawn again.
      const [label, , percentage] = units[n].children;
      [label.textContent, percentage.textContent] = [name, chance(share)];
    });
    return layer;
  });
}

/** @param {Layer} layer */
export function columnFor(layer) {
  if (layer.kind !== "dense") return mapsColumn(layer);
  return layer.classes ? classesColumn(layer) : vectorColumn(layer);
}

/** What the colours mean, in the order orange, blue, blank. @param {string[]} meanings */
export function colourKey(...meanings) {
  const inks = ["positive", "negative", "wash"];
  const keys = meanings.map((words, n) =>
    html("span", { style: `--tone: var(--${inks[n]})` }, words),
  );
  return div("colour-key", keys);
}
