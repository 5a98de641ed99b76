import { range } from "../../../core/numbers.js";

/** Where a block's 16 pixels are in the 32×32 bitmap. @param {number} block */
export const pixelsOf = (block) =>
  range(16).map((n) => 32 * (4 * (block >> 3) + (n >> 2)) + 4 * (block % 8) + (n % 4));
