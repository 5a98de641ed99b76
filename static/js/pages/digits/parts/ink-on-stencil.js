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
    ink.show(bitmap);
    stencil.show(weights, { limit: STRONG });
  }
  return Object.assign(stencil, { lay });
}
