// What goes on the flat map: dots, pictures or names as room allows, and the kinds' labels.

import { clamp, range } from "../core/numbers.js";
import { paintLabel, paintLinks, paintPicture } from "./sphere.js";
import { claim, clipped, paintDots, spacedOut } from "./sphere-marks.js";
import { colour } from "./surface.js";

const CELLS = 9; // across the map, in which kinds are counted
const MOST_LABELS = 24;
const DIM = -1; // how near a dot is taken to be, for it to be drawn faint
const EDGE = 7; // pixels; a dot any closer would be cut in two
const CHOSEN = 1.7; // times the side of the other pictures
const FEW = 500; // dots in view, up to which their names are worth showing
const TRIED = 2500; // dots that are offered room for a picture

/** Some of them, in a fixed scramble, so that each kind has the same chance of room. @template T @param {T[]} items @param {number} most */
export const scrambled = (items, most) =>
  range(Math.min(items.length, most)).map((n) => items[(n * 1_299_709) % items.length]);

/** Where each of the larger kinds lies thickest, if it has that place to itself. @param {Point[]} points @param {KindStyle[]} styles */
export function kindPlaces(points, styles) {
  /** For each kind, each cell's sums of x and y, and its count. @type {Map<KindStyle, Map<number, number[]>>} */
  const kinds = new Map();
  const along = (/** @type {number} */ at) => Math.floor(((at + 1) * CELLS) / 2);
  const crowds = new Uint32Array((CELLS + 1) ** 2);
  points.forEach((point, n) => {
    if (!point || !styles[n].name) return;
    const cell = along(point[1]) * (CELLS + 1) + along(point[0]);
    if (!kinds.has(styles[n])) kinds.set(styles[n], new Map());
    const cells = /** @type {Map<number, number[]>} */ (kinds.get(styles[n]));
    if (!cells.has(cell)) cells.set(cell, [0, 0, 0]);
    const sums = /** @type {number[]} */ (cells.get(cell));
    sums[0] += point[0];
    sums[1] += point[1];
    sums[2]++;
    crowds[cell]++;
  });
  return [...kinds]
    .map(([style, cells]) => {
      const [cell, [x, y, count]] = [...cells].reduce((a, b) => (b[1][2] > a[1][2] ? b : a));
      return { style, centre: [x / count, y / count], count, share: count / crowds[cell] };
    })
    .filter(({ share, count }) => share > 0.4 && count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_LABELS);
}

/**
 * Gives the dots in view with their places, and those that were drawn as pictures.
 * @param {CanvasRenderingContext2D} pen @param {import("./flat-map.js").FlatScene} scene
 * @param {ReturnType<typeof kindPlaces>} places @param {Projector} project
 * @param {number} size @param {number} zoom @param {number[]} before Those last drawn as pictures.
 */
export function paintMap(pen, scene, places, project, size, zoom, before) {
  const { points, styles, lit, picture, names, chosen = -1, links = [] } = scene;
  /** @type {[number[], number[][]]} */
  const [visible, drawn] = [[], []];
  for (let n = 0; n < points.length; n++) {
    const point = points[n];
    const at = point && project(point);
    if (!at || at[0] < EDGE || at[1] < EDGE || at[0] > size - EDGE || at[1] > size - EDGE) continue;
    if (lit && !lit.has(n)) at[2] = DIM;
    visible.push(n);
    drawn.push(at);
  }
  paintDots(
    pen,
    visible.length < points.length ? visible.map((n) => styles[n]) : styles,
    drawn,
    size,
    false,
  );

  const side = 4 * Math.round((clamp(size / 19, 26, 36) * Math.min(zoom ** 0.45, 2.2)) / 4);
  const ratio = pen.canvas.width / size;
  /** @param {number} n */
  const placeOf = (n) => points[n] && project(points[n]);
  const marked = chosen < 0 ? null : placeOf(chosen);
  const taken = marked ? [[marked[0], marked[1], CHOSEN * side, CHOSEN * side]] : [];
  const labels = labelBoxes(pen, places, project, size, taken);
  const ends = links.flatMap((n) => {
    const at = placeOf(n);
    if (!at) return [];
    const isShown = picture && Math.min(at[0], at[1]) > 0 && Math.max(at[0], at[1]) < size;
    return { n, style: styles[n], to: isShown ? nudged(at, side + 2, size, taken) : at };
  });

  // The neighbours have first claim, and then those shown already, so that none flickers.
  const offered = [...before, ...scrambled(visible, TRIED)].filter((n) => !links.includes(n));
  /** @type {Point[]} */
  const spots = offered.map(placeOf).map((at, k) => {
    const isIn = at && Math.min(at[0], at[1]) > 0 && Math.max(at[0], at[1]) < size;
    return isIn && (!lit || lit.has(offered[k])) ? at : null;
  });
  const room = picture ? side + 2 : 56;
  const wanted = picture || (names && visible.length <= FEW) ? [...spots.keys()] : [];
  const spaced = spacedOut(wanted, spots, room, taken);
  const inks = new Map();
  [pen.textAlign, pen.textBaseline] = ["center", "bottom"];
  for (const k of spaced) {
    const [n, at] = [offered[k], /** @type {number[]} */ (spots[k])];
    if (!inks.has(styles[n])) inks.set(styles[n], colour(styles[n].colour));
    const small = picture?.(n);
    if (small) paintPicture(pen, small, at, side, inks.get(styles[n]), 2, ratio);
    else if (names && !picture) paintName(pen, names[n], at, inks.get(styles[n]));
  }

  pen.save();
  if (links.length && (marked || scene.faded)) {
    // All else fades, so that the neighbours stand out.
    [pen.globalCompositeOperation, pen.globalAlpha] = ["destination-out", 0.5];
    pen.fillRect(0, 0, size, size);
    [pen.globalCompositeOperation, pen.globalAlpha] = ["source-over", 1];
  }
  if (marked) paintLinks(pen, marked, ends);
  [pen.strokeStyle, pen.lineWidth] = [colour("focus"), 2.5];
  for (const at of marked ? [marked] : ends.map(({ to }) => to)) {
    pen.beginPath();
    pen.arc(at[0], at[1], 10, 0, 7);
    pen.stroke();
  }
  pen.restore();
  for (const each of labels) paintLabel(pen, each);
  for (const { n, to } of ends) {
    const small = picture?.(n);
    if (small) paintPicture(pen, small, to, side, colour("focus"), 2, ratio);
    if (visible.includes(n)) drawn[visible.indexOf(n)] = to; // where a press will find it
  }
  const own = marked && picture?.(chosen);
  if (own) paintPicture(pen, own, marked, CHOSEN * side, colour("ink"), 3, ratio);
  return {
    visible,
    drawn,
    side,
    enlarged: picture ? [...links, ...spaced.map((k) => offered[k])] : [],
  };
}

/**
 * The nearest free place for a picture, found along a spiral. It takes that place.
 * @param {number[]} at @param {number} side @param {number} size @param {number[][]} taken
 */
function nudged([x, y], side, size, taken) {
  const spiral = range(200).map((n) => {
    const [reach, angle] = [0.25 * side * Math.sqrt(n), 2.4 * n];
    const at = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    return [...at.map((along) => clamp(along, side / 2, size - side / 2)), side, side];
  });
  const box = claim(spiral, taken) ?? spiral[0];
  return [box[0], box[1], 1];
}

/**
 * Each label that has room takes it.
 * @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof kindPlaces>} places
 * @param {Projector} project @param {number} size @param {number[][]} taken
 */
function labelBoxes(pen, places, project, size, taken) {
  return places.flatMap(({ style, centre }) => {
    const [[x, y], text] = [project(centre), clipped(String(style.name))];
    const [width, height] = [pen.measureText(text).width + 16, 22];
    const rows = [0, -1, 1, -2, 2]
      .map((row) => [clamp(x, width / 2, size - width / 2), y + row * height, width, height])
      .filter(([, down]) => Math.min(x, down) >= 0 && Math.max(x, down) <= size);
    const box = claim(rows, taken);
    return box ? [{ text, box, ink: style.colour, behind: false }] : [];
  });
}

/** @param {CanvasRenderingContext2D} pen @param {string} name @param {number[]} at @param {string} ink */
function paintName(pen, name, [x, y], ink) {
  pen.fillStyle = ink;
  pen.fillText(clipped(name, 9), x, y - 6);
}
