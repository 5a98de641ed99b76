// The diagram of any network: a column of units for each layer, and wires from one to the next.
// The style sheet lays the columns out, as rows on a phone, and the wires go wherever it put them.

import { div, fill, html, svg } from "../../core/dom.js";
import { cellAt, keyboard, place } from "../../core/drag.js";
import { chance, clamp, range } from "../../core/numbers.js";
import { placeOf } from "./wires.js";

/**
 * @typedef {ReturnType<typeof column<any>>} Column
 * @typedef {() => Child} Drawing Marks made from the columns' `places`.
 * @typedef {{ name?: string, colour: string, share: number, text?: string, best: boolean }} Answer
 */

/** @param {number} narrowest The width of screen below which it runs from top to bottom. */
export function networkDiagram(narrowest = 760) {
  const [back, front] = ["wires", "lit"].map((name) =>
    svg("svg", { class: name, preserveAspectRatio: "none", "aria-hidden": true }),
  );
  const element = div("network");
  const narrow = matchMedia(`screen and (width < ${narrowest}px)`);
  /** @type {Column[]} */
  let columns = [];
  /** @type {{ wires?: Drawing, lit?: Drawing }} */
  let drawn = {};
  let measuredAt = "";
  const size = () => `${element.offsetWidth} ${element.offsetHeight}`;

  function measure() {
    const frame = element.getBoundingClientRect();
    measuredAt = size();
    if (!frame.width) return;
    /** @param {Element} part */
    const boxOf = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x - frame.x, y: y - frame.y, width, height };
    };
    for (const each of columns) {
      // Wires stop at the edge of a folded vector's row.
      each.places = each.units.map(boxOf).map((box, n, all) => {
        const start = n - (n % each.perRow);
        const [first, last] = [all[start], all[start + each.perRow - 1] ?? box];
        const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
        return { ...placeOf({ ...first, width, height }, narrow.matches), box };
      });
    }
    for (const drawing of [back, front]) {
      drawing.setAttribute("viewBox", `0 0 ${frame.width} ${frame.height}`);
    }
    fill(back, drawn.wires?.());
    fill(front, drawn.lit?.());
  }

  const turn = () => element.classList.toggle("down", narrow.matches);
  narrow.addEventListener("change", turn);
  turn();
  // New columns change its size too, and hundreds of wires need not be drawn twice.
  new ResizeObserver(() => size() !== measuredAt && measure()).observe(element);

  return Object.assign(element, {
    narrow,
    /** @param {Column[]} given */
    arrange(given) {
      columns = given;
      fill(element, back, ...given.map((each) => each.element), front);
    },
    /** `wires` go behind the units, and stay if they are the same as before. @param {Drawing} wires @param {Drawing} [lit] */
    connect(wires, lit) {
      const isNew = wires !== drawn.wires;
      drawn = { wires, lit };
      if (columns.some(({ units, places }) => units.length !== places.length)) return measure();
      if (isNew) fill(back, wires());
      fill(front, lit?.());
    },
  });
}

/**
 * One layer: a heading, and a unit for each of its neurons or maps.
 * @template {HTMLElement & { show?: (value: any, limit?: any) => unknown }} U
 * @param {string} kind Its class in the style sheet. @param {(n: number) => U} make
 * @param {number} perRow More than one folds a long vector.
 */
export function column(kind, make, count = 0, perRow = 1) {
  const [title, note, body] = [html("b"), html("span"), div("units")];
  const element = div(`layer is-${kind}`, div("heading", title, note), body);
  const made = {
    element,
    body,
    perRow,
    units: /** @type {U[]} */ ([]),
    places: /** @type {import("./wires.js").Place[]} */ ([]),
    /** In plain words, and then in the field's. @param {Child[]} words */
    name(...words) {
      for (const [n, part] of [title, note].entries()) {
        if (part.textContent !== (words[n] ?? "")) fill(part, words[n]);
      }
    },
    /** @param {number} count */
    resize(count) {
      if (count === made.units.length) return;
      made.units = range(count).map(make);
      element.style.cssText = `--count: ${Math.ceil(count / perRow)}; --per-row: ${perRow}`;
      fill(body, made.units);
    },
    /** Gives each unit what it holds. @param {unknown[]} values @param {number} [limit] */
    show(values, limit) {
      made.resize(values.length);
      for (const [n, unit] of made.units.entries()) unit.show?.(values[n], limit);
    },
  };
  made.resize(count);
  return made;
}

/**
 * Lets the pointer choose among a column's units, or among their cells if each is `side` across.
 * @param {Column} column @param {string | false} label With this the keys work too.
 * @param {(n: number, kept: boolean) => void} point A press or a key is kept. On leaving, n is −1.
 * @param {() => number} now Where the keys move on from. Cells are counted unit after unit.
 */
export function listen(column, label, point, now, side = 1) {
  const [{ body, perRow }, area] = [column, side * side];
  let last = -1;
  /** @param {number} n */
  const preview = (n) => {
    if (n !== last) point(n, false);
    last = n;
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const unit = column.units.findIndex((each) => each.contains(event.target));
    if (unit < 0) return;
    const [x, y] = place(column.units[unit], event);
    const n = unit * area + cellAt(side, x * side, y * side);
    if (event.type === "pointerup") point(n, true);
    else preview(n);
  };
  body.onpointerdown = body.onpointermove = body.onpointerup = follow;
  body.onpointerleave = body.onblur = () => preview(-1);
  if (!label) return;

  /** The present unit, and the cell of it. */
  const from = () => [Math.floor(now() / area), now() % area];
  /** @param {number} by */
  const skip = (by) => () => {
    const [unit, cell] = from();
    point(area * clamp(unit + by, 0, column.units.length - 1) + cell, true);
  };
  /** @param {Pair} step */
  const arrow = (step) => {
    // Units are stacked downwards, or on a phone sideways, and a square's edge leads to the next.
    const [[unit, cell], stacked] = [from(), body.closest(".down") ? 0 : 1];
    if (side === 1) return skip(perRow * step[stacked] + step[1 - stacked])();
    const to = [(cell % side) + step[0], Math.floor(cell / side) + step[1]];
    const along = clamp(side * unit + to[stacked], 0, side * column.units.length - 1);
    const [x, y] = to.with(stacked, along % side);
    point(area * Math.floor(along / side) + cellAt(side, x, y), true);
  };
  const between = side > 1 ? "cells, and Page Up and Page Down between maps" : "neurons";
  const keys = { PageUp: skip(-1), PageDown: skip(1) };
  keyboard(body, label, `Arrow keys move between ${between}.`, arrow, keys);
  body.onfocus = () => body.matches(":focus-visible") && preview(now());
}

/** A unit of the last layer: a class's name, its bar and its number. @param {number} n */
export function answer(n) {
  // The parts stay, so that a press on one is not lost when the layer is drawn again.
  const [label, number] = [html("b"), html("span")];
  const unit = div("class", label, html("i"), number);
  /** @param {Answer} given */
  const show = ({ name = String(n), colour, share, text = chance(share), best }) => {
    unit.classList.toggle("best", best);
    unit.classList.toggle("long", name.length > 1);
    unit.style.cssText = `--size: ${share.toFixed(3)}; --colour: var(--${colour})`;
    [label.textContent, number.textContent] = [name, text];
  };
  return Object.assign(unit, { show });
}

/** What the colours mean, in the order orange, blue, blank. @param {string[]} meanings */
export function colourKey(...meanings) {
  const inks = ["positive", "negative", "wash"];
  const keys = meanings.map((words, n) =>
    html("span", { style: `--tone: var(--${inks[n]})` }, words),
  );
  return div("colour-key", keys);
}
