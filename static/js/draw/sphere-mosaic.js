// Every picture on the sphere at once. They are nudged apart so that none hides another, and they
// glide to their places, so the eye can follow one from an encoder to the next.

import { clamp } from "../core/numbers.js";
import { grid } from "./sphere-grid.js";
import { pictureStamp } from "./sphere-marks.js";
import { colour, stillness } from "./surface.js";

const SMALLEST = 20; // pixels; when there are too many even for this, the rest are dots
const ROOMY = 26; // below this side, pictures on the far side take a quarter of the room
const FAR = -0.25;
const CROWDED_REACH = 2; // cells
const MOST = 1200;

/**
 * @typedef {object} Tiles
 * @property {object[]} keys What tells each picture again in the next scene.
 * @property {KindStyle[]} styles
 * @property {((n: number) => Thumbnail | undefined) | null} thumbnail Null leaves them as dots.
 * @property {number} own The chosen picture's place among them, or −1.
 * @property {number[]} linked Its nearest neighbours.
 * @property {boolean} makeRoom For a chosen picture that is not one of them.
 */

/** The more pictures there are, the smaller each is and the more of the globe they cover. @param {number} count @param {number} size */
function sideFor(count, size) {
  const covered = Math.min(0.42 + count / 750, 0.85) * Math.PI * (0.48 * size) ** 2;
  return 2 * Math.round(clamp(Math.sqrt(covered / count), SMALLEST, size / 8) / 2);
}

/**
 * Each picture's middle and side, which is 0 for a dot. The labels' boxes are moved into rows too.
 * @param {Point[]} drawn @param {number} size @param {number[][]} labels @param {number[]} [kept]
 */
function arranged(drawn, size, labels, kept) {
  const side = sideFor(drawn.length, size);
  const claim = grid(size, side, kept);
  // Where they cannot all fit, a picture stays near its place or is a dot: it must not stray to fill a gap.
  const reach = drawn.length * side ** 2 > 0.95 * size ** 2 ? CROWDED_REACH : Infinity;
  for (const box of labels) {
    const middle = claim(box, 2, Infinity, Math.ceil(box[2] / side)) ?? box;
    [box[0], box[1], box[3]] = [middle[0], middle[1], Math.min(box[3], side)];
  }
  const goals = drawn.map((at) => at && [at[0], at[1], 0]);
  // A fixed scramble, so that each kind has the same chance of a cell and none jumps the queue.
  const order = [...drawn.keys()]
    .sort((a, b) => ((a * 0.618) % 1) - ((b * 0.618) % 1))
    .slice(0, MOST);
  const isFar = (/** @type {number} */ n) => Number(drawn[n]?.[2]) < FAR;
  for (const n of [...order.filter((n) => !isFar(n)), ...order.filter(isFar)]) {
    const [at, span] = [drawn[n], isFar(n) && side < ROOMY ? 1 : 2];
    const cell = at && claim(at, span, (2 * reach) / span);
    if (cell) goals[n] = [...cell, (span * side) / 2 - span];
  }
  return goals;
}

/** @param {() => void} redraw */
export function mosaic(redraw) {
  /** Each picture's present middle and side, as shares of the size. @type {WeakMap<object, number[]>} */
  const places = new WeakMap();
  let [painted, slowUntil] = [0, 0];

  /** @param {object[]} keys @param {Point[]} goals @param {number} size */
  function glide(keys, goals, size) {
    const now = performance.now();
    // A pause between moves is not time spent moving.
    const elapsed = state.moving ? now - painted : 16;
    const share = stillness.matches ? 1 : 1 - Math.exp(-elapsed / (now < slowUntil ? 230 : 70));
    [state.moving, painted] = [false, now];
    const reached = goals.map((goal, n) => {
      if (!goal) return null;
      const from = places.get(keys[n])?.map((part) => part * size) ?? [goal[0], goal[1], 0];
      const there = from.every((part, k) => Math.abs(goal[k] - part) < 0.6);
      const at = there ? goal : from.map((part, k) => part + share * (goal[k] - part));
      places.set(
        keys[n],
        at.map((part) => part / size),
      );
      state.moving ||= !there;
      return at;
    });
    if (state.moving) redraw();
    return reached;
  }

  let last = { asked: "", goals: /** @type {Point[]} */ ([]), labels: [[0]] };
  /** While the pictures glide, each frame asks for the same arrangement. @type {typeof arranged} */
  function arrange(drawn, size, labels, kept) {
    const asked = [
      size,
      kept,
      labels,
      drawn.map((at) => at?.map((part) => Math.round(8 * part))),
    ].join(";");
    if (asked !== last.asked) last = { asked, goals: arranged(drawn, size, labels, kept), labels };
    for (const [n, box] of labels.entries()) Object.assign(box, last.labels[n]);
    return last.goals;
  }

  /** @param {Tiles} tiles @returns {NonNullable<Scene["mosaic"]>} */
  const lay =
    ({ keys, styles, thumbnail, own, makeRoom, linked }) =>
    (drawn, size, labels, chosen) => {
      const goals = thumbnail
        ? arrange(drawn, size, labels, makeRoom && own < 0 ? chosen : undefined)
        : drawn.map((at) => at && [at[0], at[1], 0]);
      const reached = glide(keys, goals, size);
      const pictures = goals.map((goal, n) => (goal?.[2] ? thumbnail?.(n) : undefined));
      const moved = reached.map(
        (at, n) => at && [at[0], at[1], pictures[n] ? 1 : Number(drawn[n]?.[2])],
      );
      state.boxes = reached.filter((_, n) => pictures[n]);

      /** @param {CanvasRenderingContext2D} pen */
      function paint(pen) {
        const ratio = pen.canvas.width / size;
        const inks = new Map([...new Set(styles)].map((style) => [style, colour(style.colour)]));
        // Under the pictures, so that they hide nothing: a line to each neighbour.
        pen.beginPath();
        for (const [x, y] of linked.flatMap((n) => (reached[n] ? [reached[n]] : []))) {
          if (mark) pen.moveTo(mark[0], mark[1]);
          pen.lineTo(x, y);
        }
        [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [colour("ink"), 1.5, "round"];
        pen.stroke();
        pictures.forEach((picture, n) => {
          const [at, goal] = [reached[n], goals[n]];
          if (!picture || !at || !goal) return;
          const [side, frame] = [goal[2], goal[2] < 20 ? 1 : 2].map((length) =>
            Math.round(length * ratio),
          );
          const ink = String(inks.get(styles[n]));
          const { canvas } = pictureStamp(picture, side, ink, frame);
          const [x, y, length] = [at[0] - at[2] / 2, at[1] - at[2] / 2, at[2]].map(
            (part) => Math.round(part * ratio) / ratio,
          );
          pen.globalAlpha = clamp(1.1 + 0.5 * Number(drawn[n]?.[2]), 0.65, 1);
          pen.drawImage(canvas, x, y, length, length);
          if (linked.includes(n)) pen.strokeRect(x - 0.5, y - 0.5, length + 1, length + 1);
        });
        pen.globalAlpha = 1;
      }
      // One of the pictures themselves is marked where it lies, at its own size.
      const mark = reached[own] ?? chosen;
      const side = pictures[own] ? Number(goals[own]?.[2]) + 4 : chosen?.[2];
      const dots = moved.map((at, n) => (pictures[n] ? null : at));
      return { drawn: moved, marked: mark ? [mark[0], mark[1], 1] : null, side, dots, paint };
    };

  const state = {
    lay,
    /** For a second, moves are slow enough to watch. */
    slowly() {
      slowUntil = performance.now() + 1000;
    },
    moving: false,
    /** The pictures as last drawn: the middle and the side of each. @type {Point[]} */
    boxes: [],
  };
  return state;
}
