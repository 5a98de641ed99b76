// From pen strokes to a 32×32 bitmap like those the readers were trained on.

/** @typedef {[number, number]} Point */

const SIDE = 32;
const HEIGHT = 27;
const WIDTH = 16;
const STRETCH = 1.5;
const INK = 296;
const THICKEST = 5;

/**
 * @param {Point[][]} strokes
 * @returns {number[]}
 */
export function prepare(strokes) {
  const points = trace(strokes, 200);
  const [mx, my] = [mean(points, (x) => x), mean(points, (_, y) => y)];
  const lean = mean(points, (x, y) => (x - mx) * (y - my)) / mean(points, (_, y) => (y - my) ** 2);
  const shear = Math.max(-1, Math.min(1, 0.9 * lean || 0));
  const xs = points.map(([x, y]) => x - shear * y);
  const ys = points.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left || 1e-9, Math.max(...ys) - top || 1e-9];
  const down = HEIGHT / Math.max(height, width / 3, 1);
  const across = Math.min(WIDTH / width, STRETCH * down);
  const near = distances(
    xs.map((x, i) => [16 + (x - left - width / 2) * across, 16 + (ys[i] - top - height / 2) * down]),
  );
  const reach = Math.min(near.slice().sort()[INK], THICKEST ** 2);
  return Array.from(near, (d) => +(d <= reach));
}

/**
 * @param {Point[][]} strokes
 * @returns {number[]}
 */
export function shrink(strokes) {
  const near = distances(trace(strokes, 1000).map(([x, y]) => [x / 8, y / 8]));
  return Array.from(near, (d) => +(d <= (7 / 8) ** 2));
}

/** @type {(points: Point[], of: (x: number, y: number) => number) => number} */
const mean = (points, of) => points.reduce((sum, [x, y]) => sum + of(x, y), 0) / points.length;

/** @type {(strokes: Point[][], count: number) => Point[]} */
function trace(strokes, count) {
  const lines = strokes.flatMap((stroke) =>
    stroke.map(([x, y], i) => {
      const [u, v] = stroke[i + 1] ?? [x, y];
      return [x, y, u - x, v - y, Math.hypot(u - x, v - y) + 1e-6];
    }),
  );
  const step = lines.reduce((sum, line) => sum + line[4], 0) / count;
  /** @type {Point[]} */
  const points = [];
  let at = step / 2;
  for (const [x, y, dx, dy, length] of lines) {
    for (; at < length; at += step) points.push([x + (dx * at) / length, y + (dy * at) / length]);
    at -= length;
  }
  return points;
}

/** @param {Point[]} points */
function distances(points) {
  const near = new Float32Array(SIDE * SIDE).fill(Infinity);
  for (const [x, y] of points) {
    for (let row = Math.max(0, (y - THICKEST) | 0); row < Math.min(SIDE, y + THICKEST); row++) {
      for (let col = Math.max(0, (x - THICKEST) | 0); col < Math.min(SIDE, x + THICKEST); col++) {
        const d = (col + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2;
        if (d < near[row * SIDE + col]) near[row * SIDE + col] = d;
      }
    }
  }
  return near;
}
