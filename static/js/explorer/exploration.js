// One set of items being explored, and what a person has chosen, selected and changed in it.

import { counted } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { DISC, kindStyles } from "../draw/kinds.js";
import { edit, editAt, edits } from "./edits.js";

/** @type {KindStyle} */
const NO_KIND = { colour: "faint", path: DISC, hollow: false };
/** @type {KindStyle} */
const ONLY_KIND = { ...NO_KIND, colour: "kind0" };

/** Adds a line of /explorations to those before it. @param {Space?} space @param {ExploredLine} line */
export function merged(space, line) {
  const { sphere, map, thumbnails } = line;
  /** @param {Real[][]} points */
  const placed = (points) => points.map((point) => (point[0] === null ? null : point));
  return /** @type {Space} */ ({
    ...space,
    ...line,
    ...(sphere && { sphere: placed(sphere) }),
    ...(map && { map: placed(map) }),
    ...(thumbnails && { thumbnails: [...(space?.thumbnails ?? []), ...thumbnails] }),
  });
}

export class Exploration {
  space = new Signal(/** @type {Space?} */ (null));
  /** The labels as they now are, with their kinds and each item's style. */
  labelled = new Signal({
    labels: /** @type {string[]} */ ([]),
    kinds: /** @type {string[]} */ ([]),
    styles: /** @type {KindStyle[]} */ ([]),
    styleOf: /** @type {(kind: string) => KindStyle} */ (() => NO_KIND),
  });
  /** The chosen item's row, or −1. */
  chosen = new Signal(-1);
  /** A new picture's neighbours, while no item is chosen. */
  found = new Signal(/** @type {Focus?} */ (null));
  selected = new Signal(/** @type {Selected?} */ (null));
  /** Changes that can be undone, latest last. */
  steps = new Signal(/** @type {{ words: string, before: Edits }[]} */ ([]));

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.follow([this.space, edits], (space) => this.#label(space));
  }

  /** What to call one of the items. */
  get noun() {
    return this.space.value?.thumbnails ? "picture" : "item";
  }

  /** Such as "57 pictures". @param {number} count */
  counted = (count) => counted(count, this.noun);

  /** What an edit is kept under, so that either key brings it back. @param {number[]} rows One item, or a pair. */
  #keys(rows, ending = "") {
    const lists = [this.space.value?.keys, this.space.value?.spare_keys];
    return lists.flatMap((keys) => (keys ? rows.map((row) => keys[row]).join(" ") + ending : []));
  }

  /** An edit is of the label that an item came with, so a file of newer labels overrules it. @param {number} row */
  #labelKeys = (row) => this.#keys([row], `=${this.space.value?.labels[row]}`);

  /** @type {string[]} */
  #given = [];

  /** @param {Space} space */
  #label(space) {
    const labels = space.labels.map((label, row) => editAt(this.#labelKeys(row)) ?? label);
    const before = this.labelled.value.labels;
    if (space.labels === this.#given && labels.every((label, row) => label === before[row])) return;
    this.#given = space.labels;
    const kinds = [...new Set([...space.kinds, ...labels])].filter(Boolean);
    const known = new Map(kindStyles(kinds).map((style) => [style.name, style]));
    const blank = kinds.length ? NO_KIND : ONLY_KIND;
    const styleOf = this.host.styleOf ?? ((kind) => known.get(kind) ?? blank);
    this.labelled.set({ labels, kinds, styleOf, styles: labels.map((kind) => styleOf(kind)) });
  }

  /** Call `draw` at every change, once there is a space. @param {Signal<any>[]} inputs @param {(space: Space) => unknown} draw */
  follow(inputs, draw) {
    for (const input of inputs) input.watch(() => this.space.value && draw(this.space.value));
  }

  /** Show other items. Whatever pointed at the last ones goes. @param {Space} space @param {Selected?} selected */
  open(space, selected = null) {
    this.space.value = null;
    this.chosen.set(-1);
    this.found.set(null);
    this.selected.set(selected);
    this.steps.set([]);
    this.space.set(space);
  }

  /** @returns {Focus?} */
  focus() {
    const [row, space] = [this.chosen.value, this.space.value];
    if (row < 0 || !space) return this.found.value;
    return {
      row,
      near: space.neighbours?.[row].filter((other) => other >= 0) ?? [],
      cosines: space.cosines?.[row] ?? [],
      name: space.names[row],
      place: space.sphere[row],
      picture: space.thumbnails?.[row],
    };
  }

  /** @param {number[]} rows @param {string} title @param {Partial<Selected>} [how] */
  select(rows, title, how) {
    this.selected.set({ rows, title, ...how });
  }

  /** @param {number[]} rows @param {string} label */
  relabel(rows, label) {
    if (this.host.relabel) return this.host.relabel(rows, label);
    const what = rows.length > 1 ? this.counted(rows.length) : this.space.value?.names[rows[0]];
    this.#edit(`Labelled ${what} “${label}”.`, rows.flatMap(this.#labelKeys), label);
  }

  /** Give them back the labels that they came with. @param {number[]} rows */
  restore(rows) {
    this.#edit(
      `Restored ${counted(rows.length, "label")}.`,
      rows.flatMap(this.#labelKeys),
      undefined,
    );
  }

  /** @param {number[]} rows */
  answerTo = (rows) => editAt(this.#keys(rows));

  /** @param {number[]} rows @param {"copy" | "dismissed"} answer @param {string} words */
  answer(rows, answer, words) {
    this.#edit(words, this.#keys(rows), answer);
  }

  undo() {
    const step = this.steps.value.at(-1);
    this.steps.set(this.steps.value.slice(0, -1));
    if (step) edit(step.before);
  }

  /** @param {string} words @param {string[]} keys @param {string | undefined} value */
  #edit(words, keys, value) {
    const before = Object.fromEntries(keys.map((key) => [key, edits.value[key]]));
    this.steps.set([...this.steps.value, { words, before }]);
    edit(Object.fromEntries(keys.map((key) => [key, value])));
  }
}
