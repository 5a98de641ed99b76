import { counted } from "../../core/numbers.js";

/**
 * The ink in each 4×4 block of a 32×32 bitmap. Both lists are in row order.
 * @param {number[]} bitmap
 * @returns {number[]}
 */
export function countBlocks(bitmap) {
  const counts = Array(64).fill(0);
  bitmap.forEach((ink, at) => {
    counts[(at >> 7) * 8 + ((at % 32) >> 2)] += ink;
  });
  return counts;
}

/** A 32×32 bitmap moved to the right. Ink that passes the edge is lost. @param {number[]} bitmap @param {number} by */
export const slid = (bitmap, by) =>
  bitmap.map((_, n) => ((n % 32) - by >= 0 && (n % 32) - by < 32 ? bitmap[n - by] : 0));

/** Such a move in words. @param {number} by */
export const moved = (by) =>
  by ? `${counted(Math.abs(by), "pixel")} ${by < 0 ? "left" : "right"}` : "0 pixels";
