// A short animation, which the next one cuts off.
import { stillness } from "./surface.js";

/** What it gives calls `draw` each frame, with a share that runs from 0 to 1. @param {number} milliseconds */
export function tween(milliseconds) {
  let frame = 0;
  /** @param {(share: number) => void} draw */
  return (draw, jumps = false) => {
    cancelAnimationFrame(frame);
    const began = performance.now();
    const advance = () => {
      const passed = (performance.now() - began) / milliseconds;
      const share = jumps || stillness.matches ? 1 : Math.min(passed, 1);
      draw(share);
      if (share < 1) frame = requestAnimationFrame(advance);
    };
    advance();
  };
}
