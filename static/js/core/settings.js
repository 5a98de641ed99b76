// State that lives in the address, after the #. Whatever fails its check falls back to the default.

import { remember, stored, writeSoon } from "./address.js";
import { Signal } from "./signals.js";

/**
 * @template T
 * @extends {Signal<T>}
 */
export class Setting extends Signal {
  /**
   * @param {string} name @param {T} initial
   * @param {(text: string) => T | undefined} read @param {(value: T) => string} write
   */
  constructor(name, initial, read, write = String) {
    const given = () => (stored.has(name) ? read(String(stored.get(name))) : undefined) ?? initial;
    super(given());
    this.initial = initial;
    remember({
      load: () => write(given()) !== write(this.value) && this.set(given()),
      save: () =>
        write(this.value) === write(initial)
          ? stored.delete(name)
          : stored.set(name, write(this.value)),
    });
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    super.set(value);
    writeSoon();
  }
}

/**
 * @param {string} name @param {number} initial @param {number} min @param {number} max
 * @returns {NumberSetting}
 */
export function number(name, initial, min, max, step = 1) {
  /** @param {string} text */
  const read = (text) => {
    const value = text ? Number(text) : Number.NaN;
    return value >= min && value <= max && (step % 1 || value % 1 === 0) ? value : undefined;
  };
  return Object.assign(new Setting(name, initial, read), { min, max, step });
}

/**
 * A list of numbers: as many as `initial` holds, unless `fits` says otherwise.
 * @param {string} name @param {number[]} initial @param {number} min @param {number} max
 * @param {(values: number[]) => boolean} fits
 */
export function numbers(name, initial, min, max, fits = (list) => list.length === initial.length) {
  /** @param {string} text */
  const read = (text) => {
    const values = text ? text.split("_").map(Number) : [];
    return fits(values) && values.every((n) => n >= min && n <= max) ? values : undefined;
  };
  return new Setting(name, initial, read, (values) => values.map((n) => +n.toFixed(4)).join("_"));
}

/**
 * One of `options`, the first by default.
 * @template {string | number | boolean} T
 * @param {string} name @param {T[]} options
 */
export const option = (name, options, initial = options[0]) =>
  new Setting(name, initial, (text) => options.find((value) => String(value) === text));

/** Text that fits a pattern. @param {string} name @param {string} initial @param {RegExp} pattern */
export const matching = (name, initial, pattern) =>
  new Setting(name, initial, (text) => (pattern.test(text) ? text : undefined));

/** @param {string} name @returns {Setting<boolean>} */
export const flag = (name, initial = false) => option(name, [initial, !initial]);

// Long lists of small whole numbers, such as pixels, take one character each.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** @param {number[]} values Each from 0 to 63. */
export const pack = (values) => values.map((value) => DIGITS[value]).join("");
/** @param {string} text Holds only letters, digits, - and _. */
export const unpack = (text) => [...text].map((character) => DIGITS.indexOf(character));

// Or two characters each, from 0 to 4095.
/** @param {number[]} values */
export const packWide = (values) => pack(values.flatMap((value) => [value >> 6, value & 63]));
/** @param {string} text */
export const unpackWide = (text) =>
  (text.match(/../g) ?? []).map(unpack).map(([high, low]) => 64 * high + low);
