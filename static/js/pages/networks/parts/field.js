// The square of all two-pixel pictures, tinted by what a neuron makes of each.

import { div, fill, svg } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { DISC, marker } from "../../../draw/kinds.js";
import { pixels, shade } from "../../../draw/pixels.js";

const SIDE = 41; // places tinted along each edge, from one end of it to the other

/** The two classes: a score below zero, and one above. @type {KindStyle[]} */
export const CLASSES = [
  { colour: "negative", path: "M-.72-.72h1.44v1.44h-1.44z", hollow: false },
  { colour: "positive", path: DISC, hollow: false },
];

/** The inks at each tinted place, in row order. The square shows a `margin` beyond 0 and 1. @param {number} margin */
export const placesOf = (margin) =>
  range(SIDE * SIDE).map((n) => {
    const at = (/** @type {number} */ cell) => (cell / (SIDE - 1)) * (1 + 2 * margin) - margin;
    return [at(n % SIDE), 1 - at(Math.floor(n / SIDE))];
  });

/** Its marks are drawn in hundredths of an ink, by `xy`. @param {number} margin */
export function field(margin) {
  const tint = pixels();
  const [from, size] = [-100 * margin, 100 + 200 * margin];
  const marks = svg("svg", { viewBox: `${from} ${from} ${size} ${size}`, "aria-hidden": true });
  const element = div("field", tint, marks);
  return Object.assign(element, {
    /** @param {number[]} values From −1 to 1, for each of `placesOf`. @param {Child[]} over */
    show(values, ...over) {
      tint.show(values, 1);
      fill(marks, over);
    },
    /** @param {Pair} at Shares of the element. */
    inksAt: ([x, y]) => [x, 1 - y].map((share) => share * (1 + 2 * margin) - margin),
    /** @param {HTMLElement} part @param {number[]} inks */
    put(part, [x, y]) {
      const share = (/** @type {number} */ ink) => `${(100 * (ink + margin)) / (1 + 2 * margin)}%`;
      Object.assign(part.style, { left: share(x), top: share(1 - y) });
    },
  });
}

/** @param {number[]} inks */
export const xy = ([x, y]) => [100 * x, 100 - 100 * y];

/** Where a neuron's sum is zero. @param {number[]} weights @param {number} bias */
export function neuronLine([a, b], bias, classes = "own-line") {
  const length = Math.hypot(a, b);
  if (!length) return null;
  const foot = [a, b].map((weight) => (-bias * weight) / length ** 2);
  const ends = [-3, 3].map((t) => xy([foot[0] - (t * b) / length, foot[1] + (t * a) / length]));
  return svg("path", { class: classes, d: `M${ends[0]}L${ends[1]}` });
}

/** Where the scores pass through zero, found a triangle at a time. @param {number[]} scores @param {number[][]} places */
export function boundary(scores, places) {
  /** @param {number} a @param {number} b */
  const crossing = (a, b) => {
    const t = scores[a] / (scores[a] - scores[b]);
    return xy(places[a].map((ink, n) => ink + t * (places[b][n] - ink)));
  };
  let d = "";
  for (let n = 0; n < SIDE * (SIDE - 1); n++) {
    if (n % SIDE === SIDE - 1) continue;
    for (const corner of [n + 1, n + SIDE]) {
      const sides = [
        [n, corner],
        [corner, n + SIDE + 1],
        [n + SIDE + 1, n],
      ];
      const [from, to] = sides.filter(([a, b]) => scores[a] > 0 !== scores[b] > 0);
      if (from) d += `M${crossing(from[0], from[1])}L${crossing(to[0], to[1])}`;
    }
  }
  return svg("path", { class: "boundary", d });
}

/** Each example as its own picture, framed in its class's colour. @param {Pattern} pattern @param {number[]} wrong */
export const pictureMarks = (
  { points, labels },
  wrong,
  placed = (/** @type {number[]} */ inks) => `translate(${xy(inks)})`,
) =>
  points.map((inks, n) => {
    const frame = { x: -7.2, y: -4.4, width: 14.4, height: 8.8, rx: labels[n] ? 3.4 : 0.4 };
    return svg(
      "g",
      { transform: placed(inks) },
      svg("rect", { ...frame, fill: `var(--${CLASSES[labels[n]].colour})` }),
      inks.map((ink, side) =>
        svg("rect", { x: 5.6 * (side - 1), y: -2.8, width: 5.6, height: 5.6, fill: shade(ink) }),
      ),
      wrong.includes(n) &&
        svg(
          "g",
          { class: "wrong", transform: "translate(6.4 -4.4)" },
          svg("circle", { r: 2.9 }),
          svg("path", { d: "M-1.2-1.2L1.2 1.2M-1.2 1.2L1.2-1.2" }),
        ),
    );
  });

/** Each example as a dot, with a ring if it is on the wrong side. @param {Pattern} pattern @param {number[]} wrong */
export const dotMarks = ({ points, labels }, wrong) =>
  points.map((inks, n) =>
    svg(
      "g",
      { class: "example", transform: `translate(${xy(inks)})` },
      wrong.includes(n) && svg("circle", { r: 2.5 }),
      marker(CLASSES[labels[n]], "scale(1.8)"),
    ),
  );
