// Giving each picture a cell of its own, as near as can be to where it was projected.

import { range } from "../core/numbers.js";

/** Steps to other cells, shortest first, by the grid's width. @type {Map<number, number[][]>} */
const spirals = new Map();

/** @param {number} across */
function spiral(across) {
  if (!spirals.has(across)) {
    const along = range(2 * across + 1).map((n) => n - across);
    const steps = along.flatMap((x) => along.map((y) => [x, y]));
    spirals.set(
      across,
      steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b)),
    );
  }
  return /** @type {number[][]} */ (spirals.get(across));
}

/**
 * Square cells of this `side` over the globe. Each is four quarters, which small pictures take.
 * @param {number} size @param {number} side
 * @param {number[]} [kept] A square to keep clear, as [middle x, middle y, side].
 */
export function grid(size, side, kept) {
  const [across, half] = [2 * Math.floor(size / side), side / 2];
  const start = (size - across * half) / 2;
  const free = range(across * across).map((n) => {
    const [x, y] = [n % across, Math.floor(n / across)].map((at) => start + (at + 0.5) * half);
    const isKept =
      kept && 2 * Math.max(Math.abs(x - kept[0]), Math.abs(y - kept[1])) < kept[2] + half;
    return !isKept && Math.hypot(x - size / 2, y - size / 2) < 0.49 * size;
  });
  const full = new Set();

  /**
   * Takes the nearest free room, and gives its middle, if any is left.
   * @param {number[]} at @param {number} span 2 for whole cells, and 1 for quarters.
   * @param {number} reach How many of them away it may be. @param {number} wide How many, side by side.
   */
  return (at, span, reach, wide = 1) => {
    const [count, step, shape] = [across / span, span * half, `${span} ${wide}`];
    const column = Math.round((at[0] - start) / step - wide / 2);
    const row = Math.floor((at[1] - start) / step);
    const parts = range(span).flatMap((down) => range(span * wide).map((n) => down * across + n));
    for (const [right, down] of full.has(shape) ? [] : spiral(count)) {
      if (right * right + down * down > reach * reach) return;
      const [x, y] = [column + right, row + down];
      const first = span * (y * across + x);
      if (x < 0 || x + wide > count || !parts.every((part) => free[first + part])) continue;
      for (const part of parts) free[first + part] = false;
      return [start + (x + wide / 2) * step, start + (y + 0.5) * step];
    }
    full.add(shape);
  };
}
