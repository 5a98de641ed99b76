// Dots on a turnable sphere. Those at the back are small and pale.

import { html } from "../core/dom.js";
import { range } from "../core/numbers.js";
import { pixels } from "./pixels.js";
import { colour } from "./surface.js";
import { trace, turnable } from "./turning.js";

const REACH = 22; // pixels from a dot within which a tap chooses it
const THUMBNAIL = 26;
const CIRCLE = range(65).map((n) => [Math.cos(n * (Math.PI / 32)), Math.sin(n * (Math.PI / 32))]);
const GUIDES = [
  CIRCLE.map(([a, b]) => [a, 0, b]),
  CIRCLE.map(([a, b]) => [a, b, 0]),
  CIRCLE.map(([a, b]) => [0, a, b]),
];

/**
 * @param {string} label
 * @param {Setting<number[]>} angles
 * @param {(index: number) => void} [choose]
 */
export function sphere(label, angles, choose) {
  /** @type {Scene} */
  let scene = { points: [], styles: [] };
  /** Where each dot was last drawn. @type {Point[]} */
  let drawn = [];

  /** @param {CanvasRenderingContext2D} pen @param {Projector} project @param {number} size */
  function paint(pen, project, size) {
    drawn = scene.points.map((point) => point && project(point));
    const radius = Math.max(2.5, Math.min(size / 75, size / 4.5 / Math.sqrt(drawn.length)));
    paintDots(pen, scene, drawn, 0.7 * radius, false);
    paintGlobe(pen, project, size);
    paintDots(pen, scene, drawn, radius, true);
    if (scene.chosen) paintChosen(pen, project(scene.chosen), scene.links ?? [], drawn);
  }

  /** @param {Pair} at */
  function pick([x, y]) {
    // A dot at the front wins over one that merely shows through.
    const away = drawn.map((at) =>
      at ? Math.hypot(at[0] - x, at[1] - y) + (at[2] < 0 ? 8 : 0) : 1e9,
    );
    const least = Math.min(...away);
    if (least < REACH) choose?.(away.indexOf(least));
  }

  /** @param {number} by */
  const step = (by) => () => {
    const now = scene.chosen ? scene.points.indexOf(scene.chosen) : -1;
    choose?.((Math.max(now, -by) + by + drawn.length) % drawn.length);
  };
  const choosing = {
    pick,
    keys: { n: step(1), p: step(-1) },
    help: "N and P choose the next and previous dot.",
  };
  const element = turnable(label, angles, paint, choose ? choosing : {});
  return Object.assign(element, {
    /** @param {Scene} next */
    show(next) {
      // A newly chosen picture is brought round to the front. The first keeps a link's own view.
      const moved = scene.points.length && String(next.chosen) !== String(scene.chosen);
      if (moved && next.chosen && !next.steady) element.face(next.chosen);
      scene = next;
      element.redraw();
    },
  });
}

/**
 * The glass between back and front.
 * @param {CanvasRenderingContext2D} pen
 * @param {Projector} project
 * @param {number} size
 */
function paintGlobe(pen, project, size) {
  pen.beginPath();
  pen.arc(size / 2, size / 2, 0.46 * size, 0, 7);
  [pen.fillStyle, pen.strokeStyle, pen.globalAlpha] = [colour("card"), colour("edge"), 0.6];
  pen.fill();
  pen.stroke();
  pen.beginPath();
  for (const guide of GUIDES) {
    for (const [x, y, near] of guide.map(project)) pen[near < 0 ? "moveTo" : "lineTo"](x, y);
    pen.globalAlpha = 0.45;
    pen.stroke();
    pen.beginPath();
  }
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Point[]} drawn
 * @param {number} radius @param {boolean} front
 */
function paintDots(pen, { styles, thumbnails }, drawn, radius, front) {
  // Stamping a ready-made marker on whole pixels is much quicker than filling a path a dot.
  const ratio = pen.getTransform().a;
  const stamps = new Map(
    [...new Set(styles)].map((style) => [style, stamp(style, radius * ratio)]),
  );
  /** @param {number[]} at @param {number} side */
  const corner = ([x, y], side) => [
    Math.round(x * ratio - side / 2),
    Math.round(y * ratio - side / 2),
  ];
  pen.save();
  pen.resetTransform();
  pen.imageSmoothingEnabled = false;
  drawn.forEach((at, n) => {
    const mark = at && at[2] >= 0 === front && stamps.get(styles[n]);
    if (!mark) return;
    const [x, y] = corner(at, mark.side);
    pen.drawImage(mark.canvas, x, y);
  });
  for (const [n, values] of front ? (thumbnails ?? []) : []) {
    const [at, side] = [drawn[n], Math.round(THUMBNAIL * ratio)];
    if (!at || at[2] < 0) continue;
    const [x, y] = corner(at, side);
    pen.fillStyle = String(stamps.get(styles[n])?.ink);
    pen.fillRect(x - ratio, y - ratio, side + 2 * ratio, side + 2 * ratio);
    pen.drawImage(thumbnail(values), x, y, side, side);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} at
 * @param {number[]} links
 * @param {Point[]} drawn
 */
function paintChosen(pen, at, links, drawn) {
  [pen.strokeStyle, pen.lineWidth] = [colour("accent"), 1.5];
  /** @param {number[]} point @param {number} radius */
  const circle = ([x, y], radius) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 7);
    pen.stroke();
  };
  for (const to of links.map((n) => drawn[n])) {
    if (!to) continue;
    pen.setLineDash(to[2] < 0 || at[2] < 0 ? [3, 3] : []);
    trace(pen, [at, to]);
    pen.stroke();
    circle(to, 6);
  }
  pen.setLineDash(at[2] < 0 ? [4, 3] : []);
  pen.lineWidth = 3;
  circle(at, 11);
}

/** @type {Map<string, HTMLCanvasElement>} */
const stamped = new Map();

/** @param {KindStyle} style @param {number} radius */
function stamp({ colour: name, path, hollow }, radius) {
  const [ink, side] = [colour(name), Math.ceil(2.3 * radius)];
  const key = [ink, path, hollow, radius.toFixed(1)].join();
  const canvas = stamped.get(key) ?? html("canvas", { width: side, height: side });
  if (!stamped.has(key)) {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(radius, 0, 0, radius, side / 2, side / 2);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [ink, ink, 0.35];
    pen[hollow ? "stroke" : "fill"](new Path2D(path));
    stamped.set(key, canvas);
  }
  return { canvas, ink, side: canvas.width };
}

/** @type {WeakMap<number[], HTMLCanvasElement>} */
const made = new WeakMap();

/** @param {number[]} values */
function thumbnail(values) {
  const canvas = made.get(values) ?? pixels().show(values);
  made.set(values, canvas);
  return canvas;
}
