// Giving each picture a cell of its own, as near as can be to where it was projected.

/** Steps to other cells, shortest first, by the grid's width. @type {Map<number, number[][]>} */
const spirals = new Map();

/** @param {number} across */
function spiral(across) {
  if (!spirals.has(across)) {
    const steps = [];
    for (let x = -across; x <= across; x++)
      for (let y = -across; y <= across; y++) steps.push([x, y]);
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
 * @param {number[][]} taken Boxes to keep clear, as [middle x, middle y, width, height].
 */
export function grid(size, side, taken) {
  const [across, half] = [2 * Math.floor(size / side), side / 2];
  const start = (size - across * half) / 2;
  const free = Array.from({ length: across * across }, (_, n) => {
    const [x, y] = [n % across, Math.floor(n / across)].map((at) => start + (at + 0.5) * half);
    const clear = taken.every(
      ([a, b, width, height]) =>
        2 * Math.abs(x - a) >= width + half || 2 * Math.abs(y - b) >= height + half,
    );
    return clear && Math.hypot(x - size / 2, y - size / 2) < 0.49 * size;
  });
  const full = new Set();

  /**
   * The middle of the nearest free square of `span` quarters a side, if any is left.
   * @param {number[]} at @param {1 | 2} span
   */
  return (at, span) => {
    const count = across / span;
    const [column, row] = at.map((along) => Math.floor((along - start) / (span * half)));
    const parts = span === 1 ? [0] : [0, 1, across, across + 1];
    for (const [right, down] of full.has(span) ? [] : spiral(count)) {
      const [x, y] = [column + right, row + down];
      const first = span * (y * across + x);
      if (x < 0 || x >= count || !parts.every((part) => free[first + part])) continue;
      for (const part of parts) free[first + part] = false;
      return [x, y].map((cell) => start + (cell + 0.5) * span * half);
    }
    full.add(span);
  };
}
