// Which way the lab's spheres are turned. The lab chooses until the learner does.

import { Signal } from "../../../core/signals.js";
import { bestView } from "../../../draw/best-view.js";
import { view } from "../../../draw/turning.js";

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

/** @param {Point[]} points @param {KindStyle[]} styles @param {number} facing */
export function showKindsApart(points, styles, facing) {
  if (turned.value === turned.initial) angles.take(bestView(points, styles, facing, angles.value));
}
