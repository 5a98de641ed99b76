// A bowl of losses over two weights, drawn as contours from any point of view.

import { svg } from "../../../core/dom.js";
import { clamp, range } from "../../../core/numbers.js";

const LEVELS = 14;
const RAYS = 120;
const STRIDES = 100; // along a ray

/** Two weights and their loss. @typedef {number[]} Place */

/**
 * The loss is convex in these weights, so a ray from the bottom crosses each contour just once.
 * @param {number[]} axis @param {number[]} losses A row for each value of the first weight.
 */
export function terrain(axis, losses) {
  const [side, low, high] = [axis.length, axis[0], axis[axis.length - 1]];
  const [least, most] = [Math.min(...losses), Math.max(...losses)];
  const lowest = losses.indexOf(least);
  const bottom = [axis[Math.floor(lowest / side)], axis[lowest % side]];

  /** Between the four nearest of the grid. @param {number[]} weights @returns {Place} */
  function place(weights) {
    const [a, b] = weights.map((w) =>
      clamp(((w - low) / (high - low)) * (side - 1), 0, side - 1.0001),
    );
    /** @param {number} row */
    const along = (row) => {
      const at = row * side + Math.floor(b);
      return losses[at] + (b % 1) * (losses[at + 1] - losses[at]);
    };
    const [near, far] = [along(Math.floor(a)), along(Math.floor(a) + 1)];
    return [...weights, near + (a % 1) * (far - near)];
  }

  const edge = range(RAYS).map((n) => {
    const [leg, along] = [Math.floor((4 * n) / RAYS), (((4 * n) / RAYS) % 1) * (high - low)];
    return [
      [low + along, low],
      [high, low + along],
      [high - along, high],
      [low, high - along],
    ][leg];
  });
  const rays = edge.map((end) =>
    range(STRIDES + 1).map((n) =>
      place(bottom.map((from, k) => from + ((end[k] - from) * n) / STRIDES)),
    ),
  );
  // They crowd towards the bottom, where the ground is nearly flat. The first is the map's edge.
  const contours = range(LEVELS).map((n) => {
    const level = least + (most - least) * (1 - n / LEVELS) ** 2;
    return rays.map((ray) => {
      const past = ray.findIndex(([, , loss]) => loss > level);
      if (past < 1) return ray[past < 0 ? STRIDES : 0];
      const [inner, outer] = [ray[past - 1], ray[past]];
      const share = (level - inner[2]) / (outer[2] - inner[2]);
      return inner.map((from, k) => from + share * (outer[k] - from));
    });
  });

  return {
    least,
    most,
    corners: range(4).map((n) => rays[(n * RAYS) / 4][STRIDES]),
    /** @param {(place: Place) => number[]} view @returns {Mark} */
    ground: (view) => (scales) =>
      contours.map((contour, n) => {
        const points = contour
          .map(view)
          .map(([x, y]) => `${scales.x(x).toFixed(1)},${scales.y(y).toFixed(1)}`);
        const style = `--height: ${Math.round(100 * (1 - n / (LEVELS - 1)))}%`;
        return svg("polygon", { class: "contour", points: points.join(" "), style });
      }),
  };
}
