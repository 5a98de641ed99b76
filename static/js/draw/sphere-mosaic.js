// Every picture on the sphere at once: larger the nearer it is, and nudged so that none hides another.
// They glide to their places, so the eye can follow one from an encoder to the next.

import { clamp, sum } from "../core/numbers.js";
import { Packer } from "./packing.js";
import { pictureStamp } from "./sphere-marks.js";
import { colour, stillness } from "./surface.js";

const FILLED = 0.95; // of its box by a picture; the rest is the gap round it
const CORNER = 0.28; // a picture's radius there, as a share of its side

/**
 * @typedef {object} Tiles
 * @property {Point[]} points On the sphere.
 * @property {object[]} keys What tells each picture again in the next scene.
 * @property {KindStyle[]} styles
 * @property {((n: number) => Thumbnail | undefined) | null} thumbnail Null leaves them as dots.
 * @property {number} own The chosen picture's place among them, or −1.
 * @property {number[]} linked Its nearest neighbours.
 * @property {boolean} makeRoom For a chosen picture that is not one of them.
 */

/**
 * The more pictures there are, the more of the globe they cover, and the more the far side gives
 * way to the near.
 * @param {Point[]} drawn @param {number} size
 */
function sidesOf(drawn, size) {
  const crowding = Math.min(drawn.length / size, 1);
  const scales = drawn.map((at) => (at ? Math.exp((0.2 + 0.55 * crowding) * at[2]) : 0));
  const area = (0.5 + 0.17 * crowding) * Math.PI * (size / 2) ** 2;
  const unit = Math.min(Math.sqrt(area / sum(scales.map((scale) => scale ** 2))), size / 9);
  return scales.map((scale) => unit * scale);
}

/**
 * A box for each picture, and then for each label.
 * @param {Point[]} drawn @param {number[]} sides @param {number[][]} labels
 * @param {number} chosen The one that keeps its size.
 */
function boxesOf(drawn, sides, labels, chosen) {
  return [
    ...drawn.map(
      (at, n) =>
        at && { x: at[0], y: at[1], width: sides[n], height: sides[n], rigid: n === chosen },
    ),
    ...labels.map(([x, y, width, height]) => {
      return { x, y, width: width + 6, height: height + 4, rigid: true };
    }),
  ];
}

/**
 * Stamps come in a few sizes, so that turning the sphere makes few new ones.
 * @param {CanvasRenderingContext2D} pen @param {Thumbnail} picture @param {number[]} at
 * @param {string} ink @param {number} ratio
 */
function paintTile(pen, picture, [x, y, side], ink, ratio) {
  const pixels = 2 ** Math.ceil(Math.log2(Math.max(side * ratio, 16)));
  const frame = Math.sqrt(pixels * ratio) / 3.2;
  const { canvas } = pictureStamp(picture, pixels, ink, frame, CORNER * pixels);
  pen.drawImage(canvas, x - side / 2, y - side / 2, side, side);
}

/** @param {() => void} redraw */
export function mosaic(redraw) {
  /** Each picture's or label's present middle and side, as shares of the size. @type {WeakMap<object, number[]>} */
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
    return reached;
  }

  const packer = new Packer();
  /** @type {unknown[]} */
  let last = [];
  /** The middle and the side of each box. @param {ReturnType<typeof boxesOf>} boxes @param {Point[]} points @param {number} size */
  function arrange(boxes, points, size) {
    const afresh = points !== last[0] || size !== last[1];
    last = [points, size];
    return packer.pack(boxes, size, afresh).map((box) => box && [box.x, box.y, FILLED * box.width]);
  }

  /** @param {Tiles} tiles @returns {NonNullable<Scene["mosaic"]>} */
  const lay =
    ({ points, keys, styles, thumbnail, own, makeRoom, linked }) =>
    (drawn, size, labels, marked) => {
      const large = Math.max(size / 7.5, 52);
      // A chosen picture that is not one of them goes last.
      const all = [...drawn, own < 0 && makeRoom ? marked : null];
      const chosen = own < 0 ? drawn.length : own;
      const sides = sidesOf(all, size);
      for (const n of linked) sides[n] = Math.max(sides[n], large / 2);
      sides[chosen] = large + 9;
      const boxes = labels.map(({ box }) => box);
      const goals = thumbnail
        ? arrange(boxesOf(all, sides, boxes, chosen), points, size)
        : all.map((at) => at && [at[0], at[1], 0]);
      const reached = glide([...keys, state, ...labels.map(({ style }) => style)], goals, size);
      state.moving ||= Boolean(thumbnail) && packer.isBehind;
      if (state.moving) redraw();
      for (const [n, at] of reached.slice(all.length).entries())
        Object.assign(boxes[n], at?.slice(0, 2));

      const pictures = drawn.map((at, n) => (at ? thumbnail?.(n) : undefined));
      const moved = drawn.map((at, n) => {
        const to = reached[n];
        return at && to && [to[0], to[1], pictures[n] ? 1 : at[2]];
      });
      const mark = reached[chosen] ?? marked;
      state.boxes = reached.filter((_, n) => pictures[n]);

      /** @param {CanvasRenderingContext2D} pen */
      function paint(pen) {
        const ratio = pen.canvas.width / size;
        const inks = new Map([...new Set(styles)].map((style) => [style, colour(style.colour)]));
        /** @param {number} n @param {number} opacity */
        const tile = (n, opacity) => {
          const [picture, at] = [pictures[n], reached[n]];
          pen.globalAlpha = opacity;
          if (picture && at) paintTile(pen, picture, at, String(inks.get(styles[n])), ratio);
        };
        for (const [n, at] of drawn.entries())
          if (at && n !== own) tile(n, clamp(1.05 + 0.5 * at[2], 0.62, 1));
        [pen.globalAlpha, pen.strokeStyle, pen.lineWidth] = [1, colour("ink"), 2];
        const ends = linked.flatMap((n) => (reached[n] ? [reached[n]] : []));
        for (const to of ends) if (mark) paintLink(pen, mark, to);
        for (const n of linked) tile(n, 1);
        // A second frame, so that the chosen picture's is not taken for a kind's colour.
        if (mark && thumbnail) paintLink(pen, mark, [mark[0], mark[1], FILLED * large + 5]);
      }
      return {
        drawn: moved,
        sides: pictures.map((picture, n) => (picture ? Number(reached[n]?.[2]) : 0)),
        dots: moved.map((at, n) => (pictures[n] ? null : at)),
        marked: mark && [mark[0], mark[1], thumbnail ? 1 : Number(marked?.[2])],
        side: thumbnail ? FILLED * large : undefined,
        paint,
      };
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

/** A line to a neighbour, and a ring round it. @param {CanvasRenderingContext2D} pen @param {number[]} from @param {number[]} to */
function paintLink(pen, from, [x, y, side]) {
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(x, y);
  pen.roundRect(x - side / 2 - 1, y - side / 2 - 1, side + 2, side + 2, CORNER * side + 1);
  pen.stroke();
}
