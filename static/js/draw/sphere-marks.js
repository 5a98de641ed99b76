// What goes on the sphere: ready-made dots and glyphs, clusters to label, and room for pictures.

import { html } from "../core/dom.js";
import { DISC } from "./kinds.js";
import { pixels } from "./pixels.js";
import { colour } from "./surface.js";

// The mean of points all over a sphere has length 0, and of points in one place, 1.
const GATHERED = 0.55;
const MOST_LABELS = 12;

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

/** By what each shows, and then by how it looks. @type {WeakMap<object, Map<string, Stamp>>} */
const stamps = new WeakMap();

/**
 * A small canvas, painted once about its middle.
 * @param {object} subject @param {unknown[]} look All else that it depends on. @param {number} side
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
function stamp(subject, look, side, paint) {
  const [key, looks] = [look.join(), stamps.get(subject) ?? new Map()];
  if (!looks.has(key)) {
    const canvas = html("canvas", { width: side, height: side });
    // A dot's pixels are read back, which would stall a graphics card.
    const options = { willReadFrequently: subject === dotStamp };
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", options));
    pen.translate(side / 2, side / 2);
    paint(pen);
    stamps.set(subject, looks.set(key, { canvas, pen, side }));
  }
  return /** @type {Stamp} */ (looks.get(key));
}

/** A marker, with its pixels. @param {KindStyle} style @param {number} radius @param {number} opacity */
export function dotStamp({ colour: name, path, hollow }, radius, opacity, ink = colour(name)) {
  const side = Math.ceil(2.3 * radius);
  const made = stamp(dotStamp, [ink, path, hollow, radius.toFixed(1), opacity], side, (pen) => {
    pen.scale(radius, radius);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.globalAlpha] = [ink, ink, 0.35, opacity];
    pen[hollow ? "stroke" : "fill"](new Path2D(path));
  });
  made.inks ??= new Uint32Array(made.pen.getImageData(0, 0, made.side, made.side).data.buffer);
  return /** @type {Required<Stamp>} */ (made);
}

/**
 * Replaces all that is on the canvas. The dots' pixels are written into one image, which costs far
 * less than a call to the canvas for each, so a hundred thousand still turn smoothly.
 * @param {CanvasRenderingContext2D} pen @param {KindStyle[]} styles @param {Point[]} drawn
 * @param {number} size @param {boolean} dust Small, round and faint, as a ground for glyphs.
 */
export function paintDots(pen, styles, drawn, size, dust) {
  const { width } = pen.canvas;
  const [ratio, least, old] = [width / size, drawn.length > CROWD ? 1 : 2.2, images.get(pen)];
  const radius = ratio * Math.max(least, Math.min(size / 80, size / 5 / Math.sqrt(drawn.length)));
  const image = old?.width === width ? old : new ImageData(width, width);
  const sheet = new Uint32Array(image.data.buffer).fill(0);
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
    press(sheet, width, stamps.get(styles[n])[depth], at[0] * ratio, at[1] * ratio);
  });
  images.set(pen, image);
  pen.putImageData(image, 0, 0);
}

/**
 * A pixel's top byte is its opacity. The more opaque of two stays, and that is the nearer dot's,
 * so the dots need no sorting.
 * @param {Uint32Array} sheet @param {number} width @param {ReturnType<typeof dotStamp>} stamp
 * @param {number} x @param {number} y
 */
function press(sheet, width, { inks, side }, x, y) {
  const corner = Math.round(y - side / 2) * width + Math.round(x - side / 2);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const ink = inks[row * side + column];
      const at = corner + row * width + column;
      if (ink >>> 24 > sheet[at] >>> 24) sheet[at] = ink;
    }
  }
}

/**
 * A picture in a frame. Grey levels keep their crisp pixels, and an image is cropped to a square.
 * @param {Thumbnail} picture @param {number} side With the frame, in the canvas's own pixels.
 * @param {string} ink The frame's colour. @param {number} frame Its width.
 * @param {number} corner Its outer radius.
 */
export const pictureStamp = (picture, side, ink, frame, corner = 2 * frame) =>
  stamp(picture, [side, ink, frame, corner], side, (pen) => {
    const image = Array.isArray(picture) ? pixels().show(picture) : picture;
    const [crop, inner] = [Math.min(image.width, image.height), side - 2 * frame];
    const [left, top] = [(image.width - crop) / 2, (image.height - crop) / 2];
    [pen.fillStyle, pen.imageSmoothingEnabled] = [ink, image === picture];
    pen.imageSmoothingQuality = "high";
    pen.roundRect(-side / 2, -side / 2, side, side, corner);
    pen.fill();
    pen.beginPath();
    pen.roundRect(-inner / 2, -inner / 2, inner, inner, corner - frame);
    pen.clip();
    pen.drawImage(image, left, top, crop, crop, -inner / 2, -inner / 2, inner, inner);
  });

/** @param {KindStyle} style */
export function glowStamp(style) {
  const ink = colour(style.colour);
  return stamp(glowStamp, [ink], 64, (pen) => {
    [pen.fillStyle, pen.globalAlpha] = [ink, 0.06];
    for (let radius = 1; radius < 32; radius++) {
      pen.beginPath();
      pen.arc(0, 0, radius, 0, 7);
      pen.fill();
    }
  });
}

/**
 * A kind's name of one character, outlined so that it stands clear of the dots behind it.
 * @param {KindStyle} style @param {string} font @param {number} ratio
 */
export function glyphStamp({ colour: name, name: text = "" }, font, ratio) {
  const [ink, ground] = [colour(name), colour("card")];
  const look = [ink, text, ratio, document.fonts.status];
  return stamp(glyphStamp, look, Math.ceil(18 * ratio), (pen) => {
    pen.scale(ratio, ratio);
    [pen.font, pen.textAlign, pen.textBaseline] = [`700 13px ${font}`, "center", "middle"];
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [ink, ground, 3, "round"];
    pen.strokeText(text, 0, 0.5);
    pen.fillText(text, 0, 0.5);
  });
}

/**
 * The kinds whose points keep together, each with their middle. A scattered kind has no one place.
 * @param {Point[]} points @param {KindStyle[]} styles
 */
export function clusters(points, styles) {
  /** @type {Map<KindStyle, number[]>} */
  const totals = new Map();
  points.forEach((point, n) => {
    if (!point || !styles[n]?.name) return;
    const [x, y, z, count] = totals.get(styles[n]) ?? [0, 0, 0, 0];
    totals.set(styles[n], [x + point[0], y + point[1], z + point[2], count + 1]);
  });
  return [...totals]
    .map(([style, [x, y, z, count]]) => {
      const length = Math.hypot(x, y, z);
      return { style, centre: [x / length, y / length, z / length], tight: length / count };
    })
    .filter(({ tight }) => tight > GATHERED)
    .slice(0, MOST_LABELS);
}

/** @param {string} text */
export const clipped = (text, most = 16) =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** Boxes are [middle x, middle y, width, height]. @param {number[]} a @param {number[]} [b] */
const overlap = (a, b) =>
  b && 2 * Math.abs(a[0] - b[0]) < a[2] + b[2] && 2 * Math.abs(a[1] - b[1]) < a[3] + b[3];

/** The first of some boxes that is clear of those `taken`, which it joins. @param {number[][]} boxes @param {number[][]} taken */
export function claim(boxes, taken) {
  const free = boxes.find((box) => !taken.some((other) => overlap(box, other)));
  if (free) taken.push(free);
  return free;
}

/**
 * As many `candidates` on the near side as fit, first come first served, with no two squares of
 * this `side` overlapping each other or any `taken` box.
 * @param {number[]} candidates @param {Point[]} drawn @param {number} side
 * @param {number[][]} taken
 */
export function spacedOut(candidates, drawn, side, taken) {
  // Ruled into cells of this side, a cell has room for one square, and only nine cells can clash.
  const [cells, ACROSS] = [new Map(), 1000];
  const around = [-ACROSS, 0, ACROSS].flatMap((row) => [row - 1, row, row + 1]);
  return candidates.filter((n) => {
    const at = drawn[n];
    if (!at || at[2] < 0.05) return false;
    const cell = Math.floor(at[1] / side) * ACROSS + Math.floor(at[0] / side);
    if (cells.has(cell)) return false;
    const box = [at[0], at[1], side, side];
    if (around.some((step) => overlap(box, cells.get(cell + step)))) return false;
    return !taken.some((other) => overlap(box, other)) && cells.set(cell, box);
  });
}
