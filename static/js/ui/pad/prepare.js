// From pen strokes to a 32×32 bitmap. docs/handwriting.md explains each step and its constants.

/** @typedef {[number, number]} Point */

const SIDE = 32;
const HEIGHT = 25.7; // of the pen's path, in pixels
const INK = 330; // pixels
const REACH = 6; // the furthest that ink spreads from the path

/**
 * The digit as the training digits are: upright, centred, full height and thickly inked.
 * @param {Point[][]} strokes
 * @returns {number[]} zeros and ones in row order
 */
export function prepare(strokes) {
  const lengths = strokes.map(length);
  const longest = Math.max(...lengths);
  const points = strokes
    .filter((_, i) => lengths[i] >= longest / 25) // a stray tap would shrink the digit
    .flatMap((stroke) => trace(stroke, sum(lengths) / 300 || 1));
  const ys = centred(points.map(([, y]) => y));
  const slanted = centred(points.map(([x]) => x));
  const slant = clamp(dot(slanted, ys) / dot(ys, ys) || 0, -1, 1);
  const xs = slanted.map((x, i) => x - slant * ys[i]);

  const [width, height] = [extent(xs), extent(ys)];
  const spread = Math.sqrt(dot(xs, xs) / xs.length);
  const middle = Math.min(...ys) + height / 2;
  const down = HEIGHT / Math.max(height, width / 3, 1);
  // Stretch towards the usual width, but not so far that a wobbly 1 becomes a shape.
  const stretch = clamp(0.28 * (height / spread) ** 0.8 || 1, 0.3, 2);
  const across = Math.min(down * stretch, 28 / width);
  // Ink gathered on one stem gets a broad nib, as the training set's 1s have.
  const nib = clamp((0.047 * width * height) / spread ** 2 || 4, 0.6, 4);

  const path = xs.map((x, i) => {
    const y = (ys[i] - middle) * down;
    return /** @type {Point} */ ([16 + x * across + 0.05 * y, 16.6 + y]);
  });
  const near = squaredDistances(path, REACH, nib);
  return within(near, Math.min(near.slice().sort()[INK], REACH ** 2));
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
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
/** @type {(values: number[]) => number} */
const extent = (values) => Math.max(...values) - Math.min(...values);
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number[]} values */
function centred(values) {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}
