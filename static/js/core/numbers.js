// Small helpers for lists of numbers, and for writing them.

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, n) => n);
/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
/** The place of the largest value. @param {number[]} values */
export const argmax = (values) => values.indexOf(Math.max(...values));
/** The largest size of any value, never zero. @param {number[]} values */
export const reach = (values) => Math.max(...values.map(Math.abs)) || 1;
/** @param {number[]} a @param {number[]} b */
export const dot = (a, b) => a.reduce((total, value, n) => total + value * b[n], 0);

/**
 * How many values fall in each of `count` equal steps.
 * @param {number[]} values
 * @param {number[]} ends
 * @param {number} count
 */
export function histogram(values, [low, high], count) {
  const counts = range(count).map(() => 0);
  for (const value of values)
    counts[clamp(Math.floor(((value - low) / (high - low)) * count), 0, count - 1)]++;
  return {
    counts,
    width: (high - low) / count,
    at: (/** @type {number} */ n) => low + ((n + 0.5) * (high - low)) / count,
  };
}

/** @type {Intl.NumberFormat[]} */
const formats = [];

/** With a true minus sign, and none on a zero. @param {Real | undefined} value */
export function fixed(value, decimals = 4) {
  if (value == null) return "undefined";
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  formats[decimals] ??= new Intl.NumberFormat("en", digits);
  const text = formats[decimals].format(value);
  return text.replace("-", /[1-9]/.test(text) ? "−" : "");
}

/** @param {Real} share */
export const percent = (share, decimals = 1) =>
  share == null ? fixed(share) : `${fixed(100 * share, decimals)}%`;
/** A whole percentage, which never claims certainty. @param {number} share */
export const roughly = (share) => (share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`);
/** The same, or nothing if it rounds to nothing. @param {number} share */
export const chance = (share) => (share < 0.005 ? "" : roughly(share));

/** With a plus sign too. @param {number} value */
export const signed = (value, decimals = 2) =>
  fixed(value, decimals).replace(/^(?=[\d.,]*[1-9])/, "+");

/** "1, 2 and 3". @param {unknown[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** @param {number} count */
export const whole = (count) => fixed(count, 0);
/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
