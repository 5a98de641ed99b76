import { clamp, fixed } from "../../../core/numbers.js";

/** A gradient, which may be large or tiny, to three figures but at most four decimals. @param {number} value */
export const threeFigures = (value) =>
  value ? fixed(value, clamp(2 - Math.floor(Math.log10(Math.abs(value))), 0, 4)) : "0";
