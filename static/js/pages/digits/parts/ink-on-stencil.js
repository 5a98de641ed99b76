// A digit's bitmap, see-through, lying on a stencil.

import { board, STRONG } from "../../../draw/board.js";
import { pixels } from "../../../draw/pixels.js";

/** @param {string} label */
export function inkOnStencil(label) {
  const [stencil, ink] = [board(label), pixels()];
  ink.classList.add("see-through");
  stencil.append(ink);
  /** @param {number[]} bitmap @param {number[]} weights */
  function lay(bitmap, weights) {
    // Only the outline is bright, or the ink would hide the colours that it lies on.
    const inside = (/** @type {number} */ at) => [-32, -1, 1, 32].every((by) => bitmap[at + by]);
    ink.show(bitmap.map((inked, at) => inked && (inside(at) ? 0.12 : 1)));
    stencil.show(weights, { limit: STRONG });
  }
  return Object.assign(stencil, { lay });
}
