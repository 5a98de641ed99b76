// One set of items being explored, and what a person has chosen, selected and changed in it.

import { counted } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { DISC, kindStyles } from "../draw/kinds.js";

/** @type {Edits} */
export const NO_EDITS = { labels: {}, answers: {} };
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

export class Session {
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
    this.keyOf = host.keyOf ?? String;
    /** @type {unknown[]} */
    let seen = [];
    this.follow([this.space, host.edits], (space) => {
      const now = [space.labels, host.edits.value.labels];
      if (now.some((part, n) => part !== seen[n])) this.#label(space);
      seen = now;
    });
  }

  /** @param {Space} space */
  #label(space) {
    const changed = this.host.edits.value.labels;
    const labels = space.labels.map((label, row) => changed[this.keyOf(row)] ?? label);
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
    if (row < 0) return this.found.value;
    const near = space?.neighbours?.[row].filter((other) => other >= 0) ?? [];
    return { row, near, cosines: space?.cosines?.[row] ?? [] };
  }

  /** @param {number[]} rows @param {string} title */
  select(rows, title, isSearch = false) {
    this.selected.set({ rows, title, isSearch });
  }

  /** @param {number[]} rows @param {string} label */
  relabel(rows, label) {
    if (this.host.relabel) return this.host.relabel(rows, label);
    const changed = Object.fromEntries(rows.map((row) => [this.keyOf(row), label]));
    const labels = { ...this.host.edits.value.labels, ...changed };
    this.#edit(`Labelled ${counted(rows.length, "item")} “${label}”.`, { labels });
  }

  /** The key of a question about one item, or about a pair. @param {number[]} rows */
  question = (rows) => rows.map(this.keyOf).join(" ");

  /** @param {number[]} rows @param {Edits["answers"][string]} answer @param {string} words */
  answer(rows, answer, words) {
    const answers = { ...this.host.edits.value.answers, [this.question(rows)]: answer };
    this.#edit(words, { answers });
  }

  undo() {
    const step = this.steps.value.at(-1);
    this.steps.set(this.steps.value.slice(0, -1));
    if (step) this.host.edits.set(step.before);
  }

  /** @param {string} words @param {Partial<Edits>} change */
  #edit(words, change) {
    const before = this.host.edits.value;
    this.steps.set([...this.steps.value, { words, before }]);
    this.host.edits.set({ ...before, ...change });
  }
}
