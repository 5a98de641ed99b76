// Every picture on the sphere at once. They are nudged apart so that none hides another, and they
// glide to their places, so the eye can follow one from an encoder to the next.

import { clamp } from "../core/numbers.js";
import { grid } from "./sphere-grid.js";
import { pictureStamp } from "./sphere-marks.js";
import { colour, stillness } from "./surface.js";

const SMALLEST = 20; // pixels; when there are too many even for this, the rest are dots
const ROOMY = 30; // below this side, pictures on the far side take a quarter of the room
const FAR = -0.25;
const MOST = 1200;

/**
 * @typedef {object} Tiles
 * @property {object[]} keys What tells each picture again in the next scene.
 * @property {KindStyle[]} styles
 * @property {((n: number) => Thumbnail | undefined) | null} thumbnail Null for dots only.
 * @property {number} chosen The place of the chosen picture, if it is one of them.
 * @property {boolean} marked Whether the first box to keep clear is a new picture's.
 */

/** The more pictures there are, the smaller each is and the more of the globe they cover. @param {number} count @param {number} size */
function sideFor(count, size) {
  const covered = clamp(0.3 + count / 700, 0.3, 0.8) * Math.PI * (0.48 * size) ** 2;
  return 2 * Math.round(clamp(Math.sqrt(covered / count), SMALLEST, size / 9) / 2);
}

/** @param {() => void} redraw */
export function mosaic(redraw) {
  /** Where each picture is now, and its side there. @type {WeakMap<object, number[]>} */
  const places = new WeakMap();
  let [painted, slowUntil] = [0, 0];

  /** @param {Tiles} tiles @param {Point[]} drawn @param {number} size @param {number[][]} taken */
  function targets({ thumbnail }, drawn, size, taken) {
    const goals = drawn.map((at) => at && [at[0], at[1], 0]);
    if (!thumbnail) return goals;
    const side = sideFor(drawn.length, size);
    const claim = grid(size, side, taken);
    // A fixed scramble, so that each kind has the same chance of a cell and none jumps the queue.
    const order = [...drawn.keys()]
      .sort((a, b) => ((a * 0.618) % 1) - ((b * 0.618) % 1))
      .slice(0, MOST);
    const isFar = (/** @type {number} */ n) => Number(drawn[n]?.[2]) < FAR;
    for (const n of [...order.filter((n) => !isFar(n)), ...order.filter(isFar)]) {
      const [at, span] = [drawn[n], isFar(n) && side < ROOMY ? 1 : 2];
      const cell = at && claim(at.slice(0, 2), /** @type {1 | 2} */ (span));
      if (cell) goals[n] = [...cell, (span * side) / 2 - span];
    }
    return goals;
  }

  /** @param {Tiles} tiles @param {Point[]} goals @param {number} size */
  function glide({ keys }, goals, size) {
    const now = performance.now();
    // A pause between paintings is not time spent moving.
    const elapsed = now - painted > 250 ? 16 : now - painted;
    const share = stillness.matches ? 1 : 1 - Math.exp(-elapsed / (now < slowUntil ? 230 : 70));
    let moving = false;
    const reached = goals.map((goal, n) => {
      if (!goal) return null;
      const from = places.get(keys[n])?.map((part) => part * size) ?? [goal[0], goal[1], 0];
      const there = from.every((part, k) => Math.abs(goal[k] - part) < 0.6);
      const at = there ? goal : from.map((part, k) => part + share * (goal[k] - part));
      places.set(
        keys[n],
        at.map((part) => part / size),
      );
      moving ||= !there;
      return at;
    });
    painted = now;
    if (moving) redraw();
    return { reached, moving };
  }

  /** @param {Tiles} tiles @returns {NonNullable<Scene["mosaic"]>} */
  const lay = (tiles) => (drawn, size, taken) => {
    // One of the pictures themselves is marked where it lies, and the others need not make room.
    const goals = targets(tiles, drawn, size, tiles.chosen < 0 ? taken : taken.slice(1));
    const { reached, moving } = glide(tiles, goals, size);
    const pictures = goals.map((goal, n) => (goal?.[2] ? tiles.thumbnail?.(n) : undefined));
    const moved = reached.map(
      (at, n) => at && [at[0], at[1], pictures[n] ? 1 : Number(drawn[n]?.[2])],
    );
    Object.assign(state, { moving, boxes: reached.filter((_, n) => pictures[n]) });

    /** @param {CanvasRenderingContext2D} pen */
    function paint(pen) {
      const ratio = pen.canvas.width / size;
      const inks = new Map(
        [...new Set(tiles.styles)].map((style) => [style, colour(style.colour)]),
      );
      pictures.forEach((picture, n) => {
        const [at, goal] = [reached[n], goals[n]];
        if (!picture || !at || !goal) return;
        const [side, frame] = [goal[2], goal[2] < 16 ? 1 : 2].map((length) =>
          Math.round(length * ratio),
        );
        const { canvas } = pictureStamp(picture, side, String(inks.get(tiles.styles[n])), frame);
        const [x, y] = [at[0], at[1]].map(
          (along) => Math.round((along - at[2] / 2) * ratio) / ratio,
        );
        const length = Math.round(at[2] * ratio) / ratio;
        pen.globalAlpha = clamp(1.1 + 0.75 * Number(drawn[n]?.[2]), 0.5, 1);
        pen.drawImage(canvas, x, y, length, length);
      });
      pen.globalAlpha = 1;
    }
    const outsider = tiles.marked && tiles.chosen < 0 ? [taken[0][0], taken[0][1], 1] : null;
    const chosen = moved[tiles.chosen];
    const marked = chosen ? [chosen[0], chosen[1], 1] : outsider;
    return { drawn: moved, marked, dots: moved.map((at, n) => (pictures[n] ? null : at)), paint };
  };

  const state = {
    lay,
    /** For a second, moves are slow enough to watch. */
    slowly: () => (slowUntil = performance.now() + 1000),
    moving: false,
    /** The pictures as last drawn: the middle and the side of each. @type {Point[]} */
    boxes: [],
  };
  return state;
}
