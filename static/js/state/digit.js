// The current digit and the current reader, which the home page, the tour and the digit lesson follow.

import { moves } from "../core/address.js";
import { listed, range, roughly } from "../core/numbers.js";
import { flag, number, numbers, option, Setting } from "../core/settings.js";
import { job, Signal } from "../core/signals.js";
import { countBlocks } from "../ui/pad/blocks.js";
import { prepare, shrink } from "../ui/pad/prepare.js";
import { readBitmap, readStrokes, writeBitmap, writeStrokes } from "../ui/pad/strokes.js";

const HESITANT_THREE = 579;
export const DIGITS = range(10);
export const EMPTY = "The pad is empty, so there is nothing to read.";
/** The value of a choice that nobody has made. */
export const AUTO = -1;
const EXAMPLES = 1797;
/** The digit shown when neither the address nor the learner has given one. @type {DigitSource} */
const UNNAMED = { example: HESITANT_THREE };

/** @param {string} text @returns {DigitSource | undefined} */
function readSource(text) {
  const [form, rest] = [text[0], text.slice(1)];
  const [strokes, bitmap] = [form === "s" && readStrokes(rest), form === "b" && readBitmap(rest)];
  if (form === "e" && /^\d+$/.test(rest) && +rest < EXAMPLES) return { example: +rest };
  return strokes ? { strokes } : bitmap ? { bitmap } : undefined;
}

/** @param {DigitSource} given */
function writeSource(given) {
  if (given === UNNAMED) return "";
  if ("example" in given) return `e${given.example}`;
  return "strokes" in given ? `s${writeStrokes(given.strokes)}` : `b${writeBitmap(given.bitmap)}`;
}

/** Change it through `changeDigit` or `draw`, so that it is kept and can be undone. */
export const source = new Setting("digit", UNNAMED, readSource, writeSource);
export const prepared = flag("prepare", true);
/** The digit whose score is being looked into, and the block. Until chosen, figures pick their own. */
export const studied = option("score", [AUTO, ...DIGITS]);
export const block = number("block", AUTO, AUTO, 63);
/** What the learner says that the digit is. */
export const label = option("teach-as", [AUTO, ...DIGITS]);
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
/** Ten scores dragged by hand, or none. They give way to any change of digit or reader. */
export const dragged = numbers("scores", [], -700, 700, (list) => [0, 10].includes(list.length));
/** Whether a link has just replaced the learner's digit or weights. */
export const replaced = new Signal(false);

// The learner's digit follows them from page to page. A browser may refuse to store it.
const KEY = "picturespace-digit";

function keptDigit() {
  try {
    return readSource(localStorage.getItem(KEY) ?? "");
  } catch {}
}

/** @type {DigitSource?} */
let unkept = null;

/** An empty pad is not carried along. */
function keepDigit() {
  if (!unkept) return;
  const text = writeSource(unkept);
  unkept = null;
  try {
    if (text.length > 1) localStorage.setItem(KEY, text);
    else localStorage.removeItem(KEY);
  } catch {}
}

// A pen moves too often to store each time, so the digit is stored whenever the address is.
moves.addEventListener("write", keepDigit);
addEventListener("pagehide", keepDigit);

/** What Undo goes back to. @type {{ source: DigitSource, edits?: number[] }[]} */
const earlier = [];

// A digit that the address names comes first, with the learner's own one Undo away.
const kept = keptDigit();
if (kept && source.value === UNNAMED) source.set(kept);
else if (kept && writeSource(kept) !== writeSource(source.value)) earlier.push({ source: kept });

/** The last state that was accounted for. Any other has come from the address. */
let known = { source: source.value, edits: edits.value };

/** @param {DigitSource} next @param {number[]} changes */
function update(next, changes) {
  const isNew = next !== source.value;
  known = { source: next, edits: changes };
  dragged.set(dragged.initial);
  if (replaced.value) replaced.set(false);
  edits.set(changes);
  if (!isNew) return;
  for (const choice of [studied, block, label]) choice.set(AUTO);
  unkept = next;
  source.set(next);
}

function noticeLink() {
  if (source.value === known.source && edits.value === known.edits) return;
  const before = known;
  if (source.value === UNNAMED) source.set(keptDigit() ?? UNNAMED);
  known = { source: source.value, edits: edits.value };
  const [was, now] = [before, known].map((state) => writeSource(state.source) + state.edits);
  if (was === now) return;
  earlier.push(before);
  replaced.set(was !== "");
}
// Once the whole link has been read, so that one Undo takes back all of it.
for (const setting of [source, edits]) setting.watch(() => queueMicrotask(noticeLink));

/** Replace the digit in a way that can be undone. @param {DigitSource} next */
export function changeDigit(next) {
  earlier.push({ source: source.value });
  update(next, edits.value);
}

/** What a pad calls. Undo takes back a whole stroke. @param {Strokes} strokes @param {boolean} begun */
export const draw = (strokes, begun) =>
  begun ? changeDigit({ strokes }) : update({ strokes }, edits.value);

/** @param {number[]} changes */
export const editWeights = (changes) => update(source.value, changes);

export function undo() {
  // A drawing that came in a link has no history, but its last stroke can still go.
  const strokes = "strokes" in source.value ? source.value.strokes.slice(0, -1) : null;
  const before = earlier.pop() ?? { source: strokes ? { strokes } : source.value };
  update(before.source, before.edits ?? edits.value);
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

/** The digits that share first place: one, unless there is a tie. @param {number[]} values */
export const leaders = (values) => DIGITS.filter((n) => values[n] > Math.max(...values) - 1e-9);

/** @param {{ probabilities: number[], empty?: boolean }} read */
export function verdict({ probabilities, empty }) {
  if (empty) return EMPTY;
  const [winner, ...tied] = leaders(probabilities);
  const share = roughly(probabilities[winner]);
  return tied.length
    ? `It is a tie between ${listed([winner, ...tied])}, at ${share} each.`
    : `The reader says ${winner}, with probability ${share}.`;
}
