// The way to turn a sphere so that its kinds lie furthest apart.

import { range, sum } from "../core/numbers.js";
import { clusters } from "./sphere-marks.js";
import { projector } from "./turning.js";

const VIEWS = range(16).flatMap((n) =>
  [-1.2, -0.6, 0, 0.6, 1.2].map((tilt) => [(n * Math.PI) / 8, tilt]),
);

/**
 * @param {Point[]} points @param {KindStyle[]} styles
 * @param {number} facing How much it matters that a kind is on the near side.
 * @param {number[]} present It stays, unless another view is clearly better.
 */
export function bestView(points, styles, facing, present) {
  const centres = clusters(points, styles).map(({ centre }) => centre);
  if (centres.length < 2) return present;
  /** @param {number[]} a @param {number[]} b */
  const apart = (a, b) => (a === b ? 1.2 : Math.min(Math.hypot(a[0] - b[0], a[1] - b[1]), 1.2));
  /** @param {number[]} from */
  const merit = (from) => {
    const seen = centres.map(projector(from, 1, 1));
    return sum(
      seen.map(
        (a) => Math.min(...seen.map((b) => apart(a, b))) + facing * (Math.min(a[2], 0.3) + 1),
      ),
    );
  };
  const best = VIEWS.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  return merit(best) > 1.04 * merit(present) ? best : present;
}
