// Moving a digit's bitmap sideways.
import { counted, range } from "../../core/numbers.js";

export const FURTHEST = 6;
/** Every move that a slider offers, in pixels to the right. */
export const SHIFTS = range(2 * FURTHEST + 1).map((n) => n - FURTHEST);

/** A 32×32 bitmap moved to the right. Ink that passes the edge is lost. @param {number[]} bitmap @param {number} by */
export const slid = (bitmap, by) =>
  bitmap.map((_, n) => ((n % 32) - by >= 0 && (n % 32) - by < 32 ? bitmap[n - by] : 0));

/** Such a move in words. @param {number} by */
export const moved = (by) =>
  by ? `${counted(Math.abs(by), "pixel")} ${by < 0 ? "left" : "right"}` : "0 pixels";
