// The current digit and the current reader, which every figure of the digit lesson follows.

import { percent, range } from "../core/numbers.js";
import { flag, number, numbers, option, Setting } from "../core/settings.js";
import { job } from "../core/signals.js";
import { pictureSource } from "../ui/gallery.js";
import { countBlocks } from "../ui/pad/blocks.js";
import { prepare, shrink } from "../ui/pad/prepare.js";
import { readBitmap, readStrokes, writeBitmap, writeStrokes } from "../ui/pad/strokes.js";

export const HESITANT_THREE = 579;
export const DIGITS = range(10);
export const EMPTY = "The pad is empty, so there is nothing to read.";
const EXAMPLES = 1797;

/** @param {string} text @returns {DigitSource | undefined} */
function readSource(text) {
  const [form, rest] = [text[0], text.slice(1)];
  const [strokes, bitmap] = [form === "s" && readStrokes(rest), form === "b" && readBitmap(rest)];
  if (form === "e" && /^\d+$/.test(rest) && +rest < EXAMPLES) return { example: +rest };
  return strokes ? { strokes } : bitmap ? { bitmap } : undefined;
}

/** @param {DigitSource} given */
function writeSource(given) {
  if ("example" in given) return `e${given.example}`;
  return "strokes" in given ? `s${writeStrokes(given.strokes)}` : `b${writeBitmap(given.bitmap)}`;
}

/** @type {Setting<DigitSource>} */
export const source = new Setting("digit", { example: HESITANT_THREE }, readSource, writeSource);
export const prepared = flag("prepare", true);
/** The digit whose score is being looked into, and the block being pointed at. */
export const studied = option("score", DIGITS, 3);
export const block = number("block", 26, 0, 63);
/**
 * Changed weights, as pairs of place and value. A digit has 65 places, and the last is its bias.
 */
export const edits = numbers(
  "edits",
  [],
  -10,
  649,
  (list) =>
    list.length % 2 === 0 && list.every((n, at) => (at % 2 ? n <= 10 : n >= 0 && n % 1 === 0)),
);

/** @type {DigitSource[]} */
const earlier = [];

/** Replace the digit in a way that can be undone. @param {DigitSource} next */
export function changeDigit(next) {
  earlier.push(source.value);
  source.set(next);
}

export function undo() {
  // A drawing that came in a link has no history, but its last stroke can still go.
  const strokes = "strokes" in source.value ? source.value.strokes.slice(0, -1) : null;
  source.set(earlier.pop() ?? (strokes ? { strokes } : source.value));
}

/** @type {Job<Digit>} */
export const digit = job([source, prepared], async ([given, preparing], ask) => {
  if ("example" in given) {
    const { bitmap, counts, label } = await ask(`digits/examples/${given.example}`);
    return { bitmap: bitmap.flat(), counts, label, example: given.example, empty: false };
  }
  const bitmap = "bitmap" in given ? given.bitmap : (preparing ? prepare : shrink)(given.strokes);
  return { bitmap, counts: countBlocks(bitmap), empty: !bitmap.includes(1) };
});

/** @param {Stored} stored @param {number[]} changes @returns {Stored} */
function edited({ weights, biases }, changes) {
  const rows = weights.map((row, n) => [...row, biases[n]]);
  for (let n = 0; n < changes.length; n += 2) {
    rows[Math.floor(changes[n] / 65)][changes[n] % 65] = changes[n + 1];
  }
  return { weights: rows.map((row) => row.slice(0, 64)), biases: rows.map((row) => row[64]) };
}

/** The reader's numbers, with the learner's edits. */
export const stored = job([edits], async ([changes], ask) =>
  edited(await ask("digits/weights"), changes),
);

/** What to add to a request so that it uses the edited reader. Nothing, until there is an edit. */
export const reader = job([edits], async ([changes], ask) =>
  changes.length ? edited(await ask("digits/weights"), changes) : {},
);

/** @type {Job<CurrentReading>} */
export const reading = job([digit, reader], async ([current, weights], ask) => ({
  ...(await ask("digits/read", { counts: current.counts, ...weights })),
  ...current,
}));

export const marks = job([reader], ([weights], ask) => ask("digits/marks", weights));
export const examplePixels = pictureSource("digit-reader", (n) => `held-out/${n}`, 4);

/** @param {Reading & { empty?: boolean }} read */
export const verdict = (read) =>
  read.empty
    ? EMPTY
    : `The reader says ${read.digit}, with probability ${percent(read.probabilities[read.digit], 2)}.`;
