// State that lives in the address, after the #. Whatever fails its check falls back to the default.

import { Signal } from "./signals.js";

// Safari allows about three changes of address a second.
const PAUSE = 350;

/** @type {Setting<any>[]} */
const settings = [];
// Holds the settings of figures that have not loaded yet, too.
let stored = readHash(location.hash);
let knownHash = location.hash;
/** Marks the history entries that share one state. @type {number} */
let visit = history.state?.visit ?? Math.random();
history.replaceState({ visit }, "");
let [timer, lastWritten] = [0, -PAUSE];

/** Where a name comes twice, the later wins. @param {string} hash */
function readHash(hash) {
  const named = new URLSearchParams(hash.includes("=") ? hash.slice(1) : "");
  const { at: _at, keep: _keep, ...state } = Object.fromEntries(named);
  return new URLSearchParams(state);
}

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
    const load = () => (stored.has(name) ? read(String(stored.get(name))) : undefined) ?? initial;
    super(load());
    this.initial = initial;
    this.load = () => write(load()) !== write(this.value) && this.set(load());
    this.save = () =>
      write(this.value) === write(initial)
        ? stored.delete(name)
        : stored.set(name, write(this.value));
    settings.push(this);
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    super.set(value);
    if (!timer) timer = setTimeout(writeAddress, lastWritten + PAUSE - performance.now());
  }
}

/** The page's present state, as the part of an address from # on. @param {string} [at] */
export function stateHash(at) {
  for (const setting of settings) setting.save();
  const state = new URLSearchParams(stored);
  if (at) state.set("at", at);
  return `#${state}`;
}

function writeAddress() {
  [timer, lastWritten] = [0, performance.now()];
  if (location.hash !== knownHash) return; // a link has been followed, and is about to be read
  const address = stateHash().replace(/^#$/, location.pathname + location.search);
  history.replaceState({ visit }, "", address);
  knownHash = location.hash;
}

/** The figure or section that an address points at. @param {string} hash */
export const targetOf = (hash) =>
  document.getElementById(new URLSearchParams(hash.slice(1)).get("at") ?? hash.slice(1));

addEventListener("hashchange", () => {
  knownHash = location.hash;
  // Back and Forward within one visit move the page, but never take away what has been drawn.
  if (history.state?.visit !== visit && knownHash.includes("=")) {
    // A link within the page changes only what it names. Any other address is a whole new state.
    const keep = knownHash.startsWith("#keep&");
    stored = readHash(`${keep ? stateHash() : "#"}&${knownHash.slice(1)}`);
    if (!keep) visit = history.state?.visit ?? Math.random();
    for (const setting of settings) setting.load();
    if (!history.state) targetOf(knownHash)?.scrollIntoView();
  }
  writeAddress();
});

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
