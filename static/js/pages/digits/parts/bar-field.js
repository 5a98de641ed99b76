// 64 numbers as solid bars on an 8×8 floor.

import { place } from "../../../core/drag.js";
import { argmax, range } from "../../../core/numbers.js";
import { colour } from "../../../draw/surface.js";
import { trace, turnable } from "../../../draw/turning.js";

const HALF = 0.1; // of a bar's width; the floor runs from −1 to 1
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * @param {string} label
 * @param {Setting<number[]>} angles
 * @param {number} unit The height of a 1.
 * @param {ReturnType<typeof import("../../../state/pointing.js").pointing>} pointer
 */
export function barField(label, angles, unit, pointer, signed = true) {
  /** @type {number[]} */
  let values = [];
  let [solid, lit] = [64, -1];
  /** Where each bar's far end was last drawn. @type {number[][]} */
  const tips = [];

  /** @param {CanvasRenderingContext2D} pen @param {Projector} project */
  function paint(pen, project) {
    const inks = { up: colour(signed ? "positive" : "faint"), down: colour("negative") };
    const bars = values.map((value, n) => {
      const [x, z] = [(n % 8) / 4 - 0.875, Math.floor(n / 8) / 4 - 0.875];
      tips[n] = project([x, value * unit, z]);
      return { n, x, z, height: value * unit, nearness: project([x, 0, z])[2] };
    });
    bars.sort((a, b) => a.nearness - b.nearness);
    /** @param {boolean} above */
    const paintBars = (above) => {
      for (const bar of bars.filter(
        ({ n, height }) => (n === lit || Math.abs(height) > 0.002) && height >= 0 === above,
      )) {
        pen.globalAlpha = bar.n < solid ? 1 : 0.18;
        paintBar(pen, project, bar, bar.n === lit ? colour("focus") : above ? inks.up : inks.down);
      }
    };
    // Whatever lies beyond the floor is drawn first, and shows through it.
    const fromAbove = angles.value[1] >= 0;
    paintBars(!fromAbove);
    paintFloor(pen, project);
    paintBars(fromAbove);
  }

  /** @param {number[]} at In pixels. */
  const barAt = (at) => argmax(tips.map(([x, y]) => -Math.hypot(x - at[0], y - at[1])));
  const element = turnable(label, angles, paint, {
    zoom: 0.39,
    pick: (at) => pointer.choose(barAt(at)),
  });
  element.onpointermove = (event) =>
    event.buttons ||
    pointer.set(barAt(place(element, event).map((share) => share * element.clientWidth)));
  element.onpointerleave = pointer.leave;
  return Object.assign(element, {
    /** Bars from `counted` on are drawn faintly. @param {number[]} next @param {number} pointed */
    show(next, pointed, counted = 64) {
      [values, lit, solid] = [next, pointed, counted];
      element.redraw();
    },
  });
}

/** @param {CanvasRenderingContext2D} pen @param {Projector} project */
function paintFloor(pen, project) {
  [pen.fillStyle, pen.strokeStyle, pen.globalAlpha] = [colour("wash"), colour("edge"), 0.3];
  trace(
    pen,
    CORNERS.map(([x, z]) => project([x, 0, z])),
  );
  pen.fill();
  for (const at of range(9).map((n) => n / 4 - 1)) {
    trace(pen, [project([at, 0, -1]), project([at, 0, 1])]);
    pen.stroke();
    trace(pen, [project([-1, 0, at]), project([1, 0, at])]);
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Projector} project
 * @param {{ x: number, z: number, height: number }} bar @param {string} ink
 */
function paintBar(pen, project, { x, z, height }, ink) {
  const [low, high] = [Math.min(height, 0), Math.max(height, 0)].map((y) =>
    CORNERS.map(([across, along]) => project([x + HALF * across, y, z + HALF * along])),
  );
  const sides = range(4).map((n) => [low[n], low[(n + 1) % 4], high[(n + 1) % 4], high[n]]);
  [...sides, high, low.toReversed()].forEach((face, n) => {
    const [a, b, c] = face;
    // The corners of a face that looks away from us run the other way round.
    if ((b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0])) return;
    trace(pen, face);
    for (const paint of [ink, n > 3 ? "#ffffff40" : n % 2 ? "#00000045" : "#00000018"]) {
      pen.fillStyle = paint;
      pen.fill();
    }
  });
}
