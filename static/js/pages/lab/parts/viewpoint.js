// Which way the lab's spheres are turned. The lab chooses until the learner does.

import { range, sum } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { clusters } from "../../../draw/sphere-marks.js";
import { projector, view } from "../../../draw/turning.js";

const VIEWS = range(16).flatMap((n) =>
  [-1.2, -0.6, 0, 0.6, 1.2].map((tilt) => [(n * Math.PI) / 8, tilt]),
);

const turned = view("training-view", [-0.1, -0.6]);

/** Only the learner's own turning goes in the address. @extends {Signal<number[]>} */
class Angles extends Signal {
  /** @param {number[]} angles */
  set(angles) {
    turned.set(angles);
  }
  /** @param {number[]} angles */
  take(angles) {
    super.set(angles);
  }
}
export const angles = new Angles(turned.value);
turned.watch((now) => angles.take(now));

/**
 * Turn to where the kinds lie furthest apart, if that is much better.
 * @param {Point[]} points @param {KindStyle[]} styles
 * @param {number} facing How much it matters that a kind is on the near side.
 */
export function showKindsApart(points, styles, facing) {
  const centres = clusters(points, styles).map(({ centre }) => centre);
  if (turned.value !== turned.initial || centres.length < 2) return;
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
  if (merit(best) > 1.04 * merit(angles.value)) angles.take(best);
}
