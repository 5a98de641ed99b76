// The learner's own pictures, and the slots that hold either one of those or a supplied picture.

import { number, option, packWide, Setting, unpackWide } from "../core/settings.js";
import { job } from "../core/signals.js";
import { SHAPES } from "../draw/kinds.js";
import { experiment, kindOf, titleOf } from "./current-network.js";

export const [BACKGROUND, LIT] = [0.15, 0.7];

/** The settings of a shape made with sliders. @param {string} name */
export function madeShape(name) {
  const kind = option(`${name}-kind`, SHAPES);
  const sliders = {
    column: number(`${name}-column`, 7.5, 1.5, 13.5, 0.5),
    row: number(`${name}-row`, 7.5, 1.5, 13.5, 0.5),
    size: number(`${name}-size`, 8, 3, 15),
    background: number(`${name}-background`, BACKGROUND, 0, 1, 0.01),
    lift: number(`${name}-lift`, 0.55, -1, 1, 0.01),
    noise: number(`${name}-noise`, 0.05, 0, 0.4, 0.01),
  };
  /** @type {Job<MadeShape>} */
  const shape = job([kind, ...Object.values(sliders)], () => {
    const values = Object.entries(sliders).map(([field, setting]) => [field, setting.value]);
    return { kind: kind.value, ...Object.fromEntries(values) };
  });
  return { kind, sliders, shape };
}

/** A square picture kept in the address, in thousandths. @param {string} name */
export function paintedPicture(name) {
  /** @param {string} text */
  const read = (text) =>
    /^[\w-]{32,2048}$/.test(text) && Math.sqrt(text.length / 2) % 1 === 0
      ? unpackWide(text).map((value) => value / 1000)
      : undefined;
  /** @param {number[]} values */
  const write = (values) => packWide(values.map((value) => Math.round(1000 * value)));
  return new Setting(name, Array(256).fill(BACKGROUND), read, write);
}

export const made = madeShape("made");
export const painted = paintedPicture("painted");

/** @param {Experiment} about @param {number} index @returns {Promise<Chosen>} */
export async function supplied(about, index) {
  const [pixels] = await about.pixels([index]);
  const [name, kind] = [titleOf(about, index), kindOf(about, index)];
  return { picture: about.picture(index), pixels, name, index, kind };
}

/**
 * @param {string} name @param {Slot} initial
 * @param {Signal<number[]>} drawn What it holds when set to "painted".
 */
export function slot(name, initial, drawn = painted) {
  /** @param {string} text @returns {Slot | undefined} */
  const read = (text) =>
    text === "made" || text === "painted" ? text : /^\d{1,5}$/.test(text) ? +text : undefined;
  const setting = new Setting(name, initial, read);
  /** @type {Job<Chosen>} */
  const chosen = job(
    [setting, made.shape, drawn, experiment],
    async ([which, shape, own, about], ask) => {
      if (which === "made") {
        const { pictures } = await ask("pictures", { pictures: [shape], decimals: 2 });
        return { picture: shape, pixels: pictures[0].flat(), name: `your ${shape.kind}` };
      }
      const index = typeof which === "number" && which < about.study.labels.length ? which : 0;
      const found = await supplied(about, index);
      // A picture from another collection may be the wrong size for this network.
      const fits = which === "painted" && own.length === found.pixels.length;
      return fits ? { picture: own, pixels: own, name: "your picture" } : found;
    },
  );
  return { setting, chosen, choose: (/** @type {Slot} */ which) => setting.set(which) };
}

/** @typedef {ReturnType<typeof slot>} PictureSlot */

/** The picture that every figure follows. It starts as a plain, clear cross. */
export const current = slot("picture", 24);
/** The first test picture of each kind, with the current one in the disc's place. */
export const four = [slot("first", 0), slot("second", 1), current, slot("fourth", 3)];
