// The sphere's dots. Their pixels are written into one image, which costs far less than a call to
// the canvas for each, so a hundred thousand still turn smoothly.

import { DISC } from "./kinds.js";
import { dotStamp } from "./sphere-marks.js";
import { colour } from "./surface.js";

// From the far side to the nearest: how near a dot must be, and its size and opacity there.
const DEPTHS = [
  [-2, 0.65, 0.34],
  [-0.45, 0.75, 0.46],
  [0, 0.85, 0.75],
  [0.3, 0.95, 0.9],
  [0.65, 1.05, 1],
];
const DUST = [
  [-2, 0.52, 0.34],
  [-0.45, 0.6, 0.46],
  [0, 0.78, 0.55],
];
const CROWD = 20_000; // dots, beyond which their markers' shapes could not be told apart anyway

/** Each sphere keeps its image from frame to frame. @type {WeakMap<object, ImageData>} */
const images = new WeakMap();

/**
 * Replaces all that is on the canvas.
 * @param {CanvasRenderingContext2D} pen @param {KindStyle[]} styles @param {Point[]} drawn
 * @param {number} size @param {boolean} dust Small, round and faint, as a ground for glyphs.
 */
export function paintDots(pen, styles, drawn, size, dust) {
  const { width } = pen.canvas;
  const [ratio, least, old] = [width / size, drawn.length > CROWD ? 1 : 2.2, images.get(pen)];
  const radius = ratio * Math.max(least, Math.min(size / 80, size / 5 / Math.sqrt(drawn.length)));
  const image = old?.width === width ? old : new ImageData(width, width);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const depths = dust ? DUST : DEPTHS;
  /** @param {KindStyle} style */
  function stampsOf(style) {
    const [marker, ink] = [dust ? { ...style, path: DISC } : style, colour(style.colour)];
    return depths.map(([, scale, opacity]) => dotStamp(marker, scale * radius, opacity, ink));
  }
  const stamps = new Map();
  drawn.forEach((at, n) => {
    if (!at) return;
    if (!stamps.has(styles[n])) stamps.set(styles[n], stampsOf(styles[n]));
    let depth = depths.length - 1;
    while (at[2] < depths[depth][0]) depth--;
    press(pixels, width, stamps.get(styles[n])[depth], at[0] * ratio, at[1] * ratio);
  });
  images.set(pen, image);
  pen.putImageData(image, 0, 0);
}

/**
 * A pixel's top byte is its opacity. The more opaque of two stays, and that is the nearer dot's,
 * so the dots need no sorting.
 * @param {Uint32Array} pixels @param {number} width @param {ReturnType<typeof dotStamp>} stamp
 * @param {number} x @param {number} y
 */
function press(pixels, width, { inks, side }, x, y) {
  const corner = Math.round(y - side / 2) * width + Math.round(x - side / 2);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const ink = inks[row * side + column];
      const at = corner + row * width + column;
      if (ink >>> 24 > pixels[at] >>> 24) pixels[at] = ink;
    }
  }
}
