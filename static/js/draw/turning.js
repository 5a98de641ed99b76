// The one way of turning something three-dimensional.

import { drag, keyboard } from "../core/drag.js";
import { clamp } from "../core/numbers.js";
import { numbers } from "../core/settings.js";
import { stillness, surface } from "./surface.js";

/** A view's spin about the upright axis and its tilt, in radians. @param {string} name */
export const view = (name, initial = [0.5, 0.35]) => numbers(name, initial, -7, 7);

/**
 * `paint` gets a function from [x, y up, z] to [left, top, nearness], where length 1 takes `zoom`
 * of the canvas. `pick` gets a tap's place, and `grab` may claim a press before it turns the view.
 * @param {string} label @param {Signal<number[]>} angles
 * @param {(pen: CanvasRenderingContext2D, project: Projector, size: number) => void} paint
 * @param {{
 *   zoom?: number,
 *   help?: string,
 *   keys?: Record<string, () => void>,
 *   pick?: (at: Pair) => void,
 *   grab?: (at: Pair) => ((to: Pair) => void) | undefined,
 * }} options
 */
export function turnable(label, angles, paint, { zoom = 0.46, help = "", keys, pick, grab } = {}) {
  const element = surface("turnable", (pen, size) => {
    paint(pen, projector(angles.value, size, zoom), size);
  });
  angles.watch(element.redraw);
  let facing = 0;

  /** @param {number[]} from @param {number} across @param {number} down */
  const turn = ([spin, tilt], across, down) =>
    angles.set([(spin + across) % (2 * Math.PI), clamp(tilt + down, -1.57, 1.57)]);
  /** @param {Pair} at @returns {Pair} */
  const inPixels = ([x, y]) => [x * element.clientWidth, y * element.clientWidth];

  drag(element, (start) => {
    const [from, held] = [angles.value, grab?.(inPixels(start))];
    let moved = false;
    cancelAnimationFrame(facing);
    return {
      move(path) {
        const to = path[path.length - 1];
        const [across, down] = [to[0] - start[0], to[1] - start[1]];
        moved ||= Math.hypot(across, down) * element.clientWidth > 5;
        if (held) held(inPixels(to));
        else if (moved) turn(from, 3 * across, 3 * down);
      },
      release: () => moved || pick?.(inPixels(start)),
    };
  });
  /** @param {Pair} step */
  const arrow = ([x, y]) => turn(angles.value, 0.15 * x, 0.15 * y);
  keyboard(element, label, `Arrow keys turn it. ${help}`, arrow, keys);

  /**
   * Turn a direction towards the viewer, unless its nearness is `enough` already.
   * @param {number[]} point @param {number[]} aside Radians to the right of the middle, and below.
   */
  function face(point, enough = 0.1, aside = [0, 0]) {
    const [from, [x, y, z], start] = [angles.value, point, performance.now()];
    const [spin, tilt] = from.map((angle, n) => angle - aside[n]);
    if (projector([spin, tilt], 1, 1)(point)[2] > enough) return;
    const around = Math.atan2(-x, z) - spin;
    const [across, down] = [Math.atan2(Math.sin(around), Math.cos(around)), Math.asin(y) - tilt];
    const advance = () => {
      const done = stillness.matches ? 1 : Math.min((performance.now() - start) / 600, 1);
      const share = 0.8 * (1 - (1 - done) ** 3);
      turn(from, share * across, share * down);
      if (done < 1) facing = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(facing);
    advance();
  }
  return Object.assign(element, { face });
}

/** @param {number[]} angles @param {number} size @param {number} zoom @returns {Projector} */
export function projector([spin, tilt], size, zoom) {
  const [cos, sin, lean, lift] = [Math.cos(spin), Math.sin(spin), Math.cos(tilt), Math.sin(tilt)];
  return (point) => {
    const across = point[0] * cos + point[2] * sin;
    const toward = point[2] * cos - point[0] * sin;
    const up = point[1] * lean - toward * lift;
    const near = point[1] * lift + toward * lean;
    return [size * (0.5 + zoom * across), size * (0.5 - zoom * up), near];
  };
}

/**
 * Trace a path through projected points.
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} points
 */
export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}
