// The three that writes itself on the pad before anyone has drawn.

import { range } from "../../core/numbers.js";
import { stillness } from "../../draw/surface.js";

const WRITING = 700; // milliseconds

/**
 * Part of an ellipse, in degrees anticlockwise from three o'clock.
 * @param {Pair} centre @param {Pair} radii @param {Pair} degrees @returns {Pair[]}
 */
const arc = ([x, y], [across, down], [from, to]) =>
  range(25).map((n) => {
    const angle = ((from + ((to - from) * n) / 24) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y - down * Math.sin(angle)];
  });

const THREE = [...arc([122, 72], [52, 38], [135, -96]), ...arc([120, 157], [60, 47], [93, -140])];
/** @type {Strokes} */
export const SAMPLE = [THREE];

/** Gives `show` a little more of it each frame, until that returns false. @param {(strokes: Strokes) => boolean} show */
export function writeSample(show) {
  const start = performance.now();
  const advance = () => {
    const done = stillness.matches ? 1 : Math.min((performance.now() - start) / WRITING, 1);
    if (show([THREE.slice(0, 1 + done * THREE.length)]) && done < 1) requestAnimationFrame(advance);
  };
  advance();
}
