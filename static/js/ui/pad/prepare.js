// From pen strokes to a 32×32 bitmap, step for step as app/digits/preparation.py does it for an
// image. The constants are that file's. docs/handwriting.md explains them.
import { clamp, dot, sum } from "../../core/numbers.js";

/** @typedef {[number, number]} Point */
/** @typedef {[number, number]} Range */
/**
 * @typedef {object} Settings
 * @property {number} tap
 * @property {number} points
 * @property {number} slant
 * @property {number} height
 * @property {number} widest
 * @property {number} flattest
 * @property {number} stretch
 * @property {number} stretch_power
 * @property {Range} stretch_range
 * @property {number} nib
 * @property {Range} nib_range
 * @property {number} ink
 * @property {number} reach
 * @property {Bend} bend
 */
/**
 * @typedef {object} Bend
 * @property {Point[]} moments
 * @property {Point[]} terms
 * @property {number[][]} x
 * @property {number[][]} y
 * @property {number} most
 * @property {Point} slim
 */

const SIDE = 32;
const TINY = 1e-9; // so that a dot or a straight line divides nothing by zero
/** @type {Settings} */
const settings = JSON.parse(String(document.body.dataset.preparation));

/**
 * The digit as the training digits are: upright, centred, full height and thickly inked.
 * @param {Point[][]} strokes
 * @returns {number[]} zeros and ones in row order
 */
export function prepare(strokes) {
  const { path, nib } = normalise(strokes);
  const near = squaredDistances(bent(path), settings.reach, nib);
  return within(near, Math.min(near.slice().sort()[settings.ink], settings.reach ** 2));
}

/**
 * The path upright, centred on zero and from −1 to 1 in height, and the nib that suits it.
 * @param {Point[][]} strokes
 */
function normalise(strokes) {
  const lengths = strokes.map(length);
  const longest = Math.max(...lengths);
  const points = strokes
    .filter((_, i) => lengths[i] >= longest * settings.tap)
    .flatMap((stroke) => trace(stroke, sum(lengths) / (settings.points + TINY) || 1));
  const ys = centred(points.map(([, y]) => y));
  const slanted = centred(points.map(([x]) => x));
  const slant = clamp(dot(slanted, ys) / (dot(ys, ys) + TINY), -settings.slant, settings.slant);
  const xs = slanted.map((x, i) => x - slant * ys[i]);

  const [width, height] = [extent(xs) + TINY, extent(ys) + TINY];
  const spread = Math.sqrt(dot(xs, xs) / xs.length) + TINY;
  const middle = Math.min(...ys) + height / 2;
  const down = 2 / Math.max(height, width / settings.flattest, 1);
  const stretch = settings.stretch * (height / spread) ** settings.stretch_power;
  const across = Math.min(
    down * clamp(stretch, ...settings.stretch_range),
    (2 * settings.widest) / settings.height / width,
  );
  return {
    path: xs.map((x, i) => /** @type {Point} */ ([x * across, (ys[i] - middle) * down])),
    nib: clamp((settings.nib * width * height) / spread ** 2, ...settings.nib_range),
  };
}

/**
 * The path in the bitmap's pixels, bent a little towards the training digits' proportions.
 * @type {(path: Point[]) => Point[]}
 */
function bent(path) {
  const { bend, height } = settings;
  const moments = bend.moments.map((pair) => mean(path.map((point) => power(point, pair))));
  const amounts = [bend.x, bend.y].map((rows) => rows.map((row) => dot(row, moments)));
  // A straight line, level or upright, has no proportions to correct.
  const share = Math.min(...bend.slim.map((slim, i) => extent(path.map((at) => at[i])) / slim), 1);
  return path.map((point) => {
    const terms = bend.terms.map((pair) => power(point, pair));
    const [dx, dy] = amounts.map(
      (amount) => share * clamp(dot(amount, terms), -bend.most, bend.most),
    );
    return [(SIDE + point[0] * height) / 2 + dx, (SIDE + point[1] * height) / 2 + dy];
  });
}

/**
 * No preparation: the whole 256-unit pad, shrunk, with a pen 14 units wide.
 * @param {Point[][]} strokes
 * @returns {number[]}
 */
export function shrink(strokes) {
  const path = strokes.flatMap((stroke) => trace(stroke, 4));
  return within(
    squaredDistances(
      path.map(([x, y]) => [x / 8, y / 8]),
      1,
      1,
    ),
    (7 / 8) ** 2,
  );
}

/**
 * Evenly spaced points along a stroke, so that the pen's speed does not matter.
 * @type {(stroke: Point[], step: number) => Point[]}
 */
function trace(stroke, step) {
  const points = stroke.slice(0, 1);
  for (let i = 1, at = step; i < stroke.length; i++) {
    const [x, y] = stroke[i - 1];
    const [dx, dy, span] = [stroke[i][0] - x, stroke[i][1] - y, gap(stroke[i - 1], stroke[i])];
    for (; at <= span; at += step) points.push([x + (dx * at) / span, y + (dy * at) / span]);
    at -= span;
  }
  return points;
}

/**
 * From each pixel in reach to the path, with vertical distances counting `nib` times.
 * @type {(path: Point[], reach: number, nib: number) => Float32Array}
 */
function squaredDistances(path, reach, nib) {
  const near = new Float32Array(SIDE * SIDE).fill(Infinity);
  for (const [x, y] of path) {
    for (let row = Math.max(y - reach / nib, 0) | 0; row < SIDE && row < y + reach / nib; row++) {
      for (let column = Math.max(x - reach, 0) | 0; column < SIDE && column < x + reach; column++) {
        const distance = (column + 0.5 - x) ** 2 + ((row + 0.5 - y) * nib) ** 2;
        if (distance < near[row * SIDE + column]) near[row * SIDE + column] = distance;
      }
    }
  }
  return near;
}

/** @type {(near: Float32Array, limit: number) => number[]} */
const within = (near, limit) => [...near].map((distance) => +(distance <= limit));
/** @type {(a: Point, b: Point) => number} */
const gap = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
/** @type {(stroke: Point[]) => number} */
const length = (stroke) => sum(stroke.slice(1).map((point, i) => gap(point, stroke[i])));

/** @type {(values: number[]) => number} */
const mean = (values) => sum(values) / values.length;
/** For small whole powers, multiplying is much quicker than `**`. @type {(x: number, n: number) => number} */
const raised = (x, n) => (n ? x * raised(x, n - 1) : 1);
/** @type {(point: Point, powers: Point) => number} */
const power = (point, powers) => raised(point[0], powers[0]) * raised(point[1], powers[1]);

/** @type {(values: number[]) => number} */
const extent = (values) => Math.max(...values) - Math.min(...values);

/** @param {number[]} values */
function centred(values) {
  const middle = mean(values);
  return values.map((value) => value - middle);
}
