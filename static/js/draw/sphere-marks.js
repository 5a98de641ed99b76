// What goes on the sphere: ready-made dots and glyphs, clusters to label, and room for pictures.

import { html } from "../core/dom.js";
import { colour } from "./surface.js";

// The mean of points all over a sphere has length 0, and of points in one place, 1.
const GATHERED = 0.55;
const MOST_LABELS = 12;

/** @type {Map<string, Stamp>} */
const stamps = new Map();

/**
 * A small canvas, painted once about its middle.
 * @param {unknown[]} parts All that its look depends on. @param {number} side
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
function stamp(parts, side, paint) {
  const key = parts.join();
  const made = stamps.get(key) ?? { canvas: html("canvas", { width: side, height: side }), side };
  if (!stamps.has(key)) {
    const pen = /** @type {CanvasRenderingContext2D} */ (made.canvas.getContext("2d"));
    pen.translate(side / 2, side / 2);
    paint(pen);
    stamps.set(key, made);
  }
  return made;
}

/** @param {KindStyle} style @param {number} radius @param {number} opacity */
export function dotStamp({ colour: name, path, hollow }, radius, opacity) {
  const ink = colour(name);
  return stamp([ink, path, hollow, radius.toFixed(1), opacity], Math.ceil(2.3 * radius), (pen) => {
    pen.scale(radius, radius);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.globalAlpha] = [ink, ink, 0.35, opacity];
    pen[hollow ? "stroke" : "fill"](new Path2D(path));
  });
}

/** @param {KindStyle} style */
export function glowStamp(style) {
  const ink = colour(style.colour);
  return stamp([ink], 64, (pen) => {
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
  return stamp([ink, text, ratio, document.fonts.status], Math.ceil(18 * ratio), (pen) => {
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

/**
 * As many `candidates` on the near side as fit, first come first served, with no two squares of
 * this `side` overlapping each other or any `taken` box.
 * @param {number[]} candidates @param {Point[]} drawn @param {number} side
 * @param {number[][]} taken Boxes, as [middle x, middle y, width, height].
 */
export function spacedOut(candidates, drawn, side, taken) {
  const boxes = [...taken];
  return candidates.filter((n) => {
    const at = drawn[n];
    if (!at || at[2] < 0.05) return false;
    const clashes = boxes.some(
      (box) =>
        2 * Math.abs(at[0] - box[0]) < side + box[2] &&
        2 * Math.abs(at[1] - box[1]) < side + box[3],
    );
    return !clashes && boxes.push([at[0], at[1], side, side]);
  });
}
