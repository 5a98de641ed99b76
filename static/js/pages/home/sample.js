// The three that writes itself on the pad before anyone has drawn.

import { range } from "../../core/numbers.js";
import { stillness } from "../../draw/surface.js";
import { digit, source } from "../../state/digit.js";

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

export const isSample = () => source.value === source.initial;

/**
 * Keeps the sample on the pad until there is a digit of the learner's own.
 * @param {HTMLElement & { show: (strokes: Strokes) => void }} board
 */
export function offerSample(board) {
  const start = performance.now();
  function write() {
    board.classList.toggle("sample", isSample());
    if (!isSample()) return;
    const done = stillness.matches ? 1 : Math.min((performance.now() - start) / WRITING, 1);
    board.show([THREE.slice(0, 1 + done * THREE.length)]);
    if (done < 1) requestAnimationFrame(write);
  }
  // The pad would show the lessons' first digit whenever that arrives.
  for (const signal of [source, digit]) signal.watch(write);
  // A first stroke must not add to the sample, so it is lifted while the pad takes an event.
  for (const type of ["pointerdown", "keydown"]) {
    board.addEventListener(type, () => isSample() && board.show([]), true);
    board.addEventListener(type, write);
  }
}
