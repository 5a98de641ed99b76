// Dots on a turnable globe. The style sheet shades the globe; this paints what lies on it.

import { range } from "../core/numbers.js";
import {
  claim,
  clipped,
  clusters,
  dotStamp,
  glowStamp,
  glyphStamp,
  paintDots,
  pictureStamp,
  spacedOut,
} from "./sphere-marks.js";
import { colour } from "./surface.js";
import { trace, turnable } from "./turning.js";

const REACH = 22; // pixels from a dot within which a tap chooses it
const THUMBNAIL = 29; // with its frame
const GLYPH = 10;
const CIRCLE = range(49).map((n) => [Math.cos((n * Math.PI) / 24), Math.sin((n * Math.PI) / 24)]);
const GUIDES = [-60, 0, 60].flatMap((degrees) => {
  const [meridian, parallel] = [degrees, 0.6 * degrees].map((angle) => (angle * Math.PI) / 180);
  return [
    CIRCLE.map(([a, b]) => [a * Math.cos(meridian), b, a * Math.sin(meridian)]),
    CIRCLE.map(([a, b]) => [a * Math.cos(parallel), Math.sin(parallel), b * Math.cos(parallel)]),
  ];
});

/**
 * After each painting it fires "painted", and `marked` is where the chosen picture now is.
 * @param {string} label
 * @param {Signal<number[]>} angles
 * @param {(index: number) => void} [choose]
 */
export function sphere(label, angles, choose) {
  /** @type {Scene} */
  let scene = { points: [], styles: [] };
  /** Where each dot was last drawn. @type {Point[]} */
  let drawn = [];
  /** The dots that are drawn as pictures or glyphs. @type {number[]} */
  let enlarged = [];
  /** Of each picture of a mosaic. @type {number[]} */
  let sides = [];
  /** @type {ReturnType<typeof clusters>} */
  let named = [];
  const room = () => (scene.glyphs ? GLYPH : (scene.thumbnailSize ?? THUMBNAIL));

  /** @param {CanvasRenderingContext2D} pen @param {Projector} project @param {number} size */
  function paint(pen, project, size) {
    const { chosen, glyphs, picture, styles, thumbnails } = scene;
    const font = getComputedStyle(element).fontFamily;
    drawn = scene.points.map((point) => point && project(point));
    let marked = chosen ? project(chosen) : null;

    // The chosen picture and its neighbours have first claim to their room, then the labels, then the rest.
    let side = picture ? Math.max(30, room(), size / 11) : 22;
    const taken = marked ? [[marked[0], marked[1], side, side]] : [];
    const linked = (scene.links ?? []).filter((n) => marked && drawn[n]);
    const ends = linked.map((n) => ({ to: /** @type {number[]} */ (drawn[n]), style: styles[n] }));
    taken.push(...ends.map(({ to }) => [to[0], to[1], 16, 16]));
    pen.font = `600 ${size > 420 ? 15 : 13}px ${font}`;
    const labelled = glyphs || scene.labels === false ? [] : named;
    const labels = placeLabels(pen, labelled, project, size, taken, scene.labels === "centred");
    const laid = scene.mosaic?.(drawn, size, labels, marked);
    if (laid) ({ drawn, marked, sides, side = side } = laid);

    paintDots(pen, styles, laid?.dots ?? drawn, size, Boolean(glyphs));
    pen.globalCompositeOperation = "destination-over";
    paintGlows(pen, named, project, size);
    paintGuides(pen, project);
    if (scene.faded && marked) {
      [pen.globalCompositeOperation, pen.globalAlpha] = ["destination-out", 0.45];
      pen.fillRect(0, 0, size, size);
    }
    [pen.globalCompositeOperation, pen.globalAlpha] = ["source-over", 1];
    laid?.paint(pen);

    const wanted = glyphs ? drawn.keys() : (thumbnails?.keys() ?? []);
    // Those shown already keep their turn, so that turning does not make them flicker.
    const candidates = [...enlarged.filter((n) => glyphs || thumbnails?.has(n)), ...wanted];
    enlarged = spacedOut(candidates, drawn, room() + (glyphs ? 0 : 2), taken);
    const ratio = pen.canvas.width / size;
    const kinds = [...new Set(enlarged.map((n) => styles[n]))];
    const stamps = new Map(kinds.map((style) => [style, glyphs && glyphStamp(style, font, ratio)]));
    const inks = new Map(kinds.map((style) => [style, colour(style.colour)]));
    for (const n of enlarged) {
      const [at, small] = [/** @type {number[]} */ (drawn[n]), thumbnails?.get(n)];
      pen.globalAlpha = Math.min(1, 0.45 + 1.5 * at[2]);
      const glyph = stamps.get(styles[n]);
      if (glyph) put(pen, glyph, at, ratio);
      else if (small) paintPicture(pen, small, at, room(), String(inks.get(styles[n])), 2, ratio);
    }
    pen.globalAlpha = 1;
    if (marked) paintLinks(pen, marked, ends);
    for (const each of labels) paintLabel(pen, each);
    if (marked) paintChosen(pen, marked, picture, side, ratio);
    element.marked = marked;
    element.dispatchEvent(new Event("painted"));
  }

  /** Which dot or picture is at a place, or −1. @param {Pair} at */
  function indexAt([x, y]) {
    // A dot at the front wins over one that merely shows through, and a picture over its dots.
    const away = drawn.map((at, n) =>
      at ? Math.hypot(at[0] - x, at[1] - y) + (at[2] < 0 ? 8 : 0) - (sides[n] ?? 0) / 2 : 1e9,
    );
    for (const n of enlarged) away[n] -= room() / 2;
    const least = away.reduce((a, b) => Math.min(a, b), REACH);
    return least < REACH ? away.indexOf(least) : -1;
  }

  /** @param {Pair} at */
  function pick(at) {
    const n = indexAt(at);
    if (n >= 0) choose?.(n);
  }

  const placed = () => range(drawn.length).filter((n) => drawn[n]);
  const choosing = choose && {
    pick,
    keys: dotKeys(placed, () => scene.points.indexOf(scene.chosen ?? []), choose),
    help: "N and P choose the next and previous dot.",
  };
  const element = Object.assign(turnable(label, angles, paint, choosing), {
    marked: /** @type {Point} */ (null),
    indexAt,
    /** @param {Scene} next */
    show(next) {
      // A newly chosen picture is brought round to the front. The first keeps a link's own view.
      const moved = scene.points.length && String(next.chosen) !== String(scene.chosen);
      if (moved && next.chosen && !next.steady) element.face(next.chosen);
      const same = next.points === scene.points && next.styles === scene.styles;
      if (!same) named = clusters(next.points, next.styles);
      scene = next;
      element.redraw();
    },
  });
  element.classList.add("globe");
  return element;
}

/**
 * N and P step through some dots, and wrap round. While the chosen place is not one of the dots,
 * they go on from their last step, or start at either end.
 * @param {() => number[]} dots @param {() => number} chosen @param {(n: number) => void} choose
 */
export function dotKeys(dots, chosen, choose) {
  let n = -1;
  /** @param {number} by */
  const step = (by) => () => {
    const all = dots();
    n = all[all.indexOf(chosen() < 0 ? n : chosen()) + by] ?? all.at(by > 0 ? 0 : -1);
    if (n >= 0) choose(n);
  };
  return { n: step(1), p: step(-1) };
}

/** @param {CanvasRenderingContext2D} pen @param {Projector} project */
function paintGuides(pen, project) {
  pen.beginPath();
  for (const guide of GUIDES) {
    for (const [n, [x, y, near]] of guide.map(project).entries()) {
      pen[near < 0 || !n ? "moveTo" : "lineTo"](x, y);
    }
  }
  [pen.strokeStyle, pen.globalAlpha] = [colour("ink"), 0.1];
  pen.stroke();
  pen.globalAlpha = 1;
}

/**
 * A haze of each cluster's colour, narrowed towards the rim as a patch on a ball is.
 * @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof clusters>} named
 * @param {Projector} project @param {number} size
 */
function paintGlows(pen, named, project, size) {
  for (const { style, centre } of named) {
    const [x, y, near] = project(centre);
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.atan2(y - size / 2, x - size / 2));
    pen.scale(Math.max(Math.abs(near), 0.25), 1);
    pen.globalAlpha = near < 0 ? 0.1 : 0.32;
    pen.drawImage(glowStamp(style).canvas, -size / 7, -size / 7, size / 3.5, size / 3.5);
    pen.restore();
  }
}

/**
 * On whole pixels, which is sharper and much quicker.
 * @param {CanvasRenderingContext2D} pen @param {Stamp} mark @param {number[]} at
 * @param {number} ratio Of the canvas's pixels to the page's.
 */
function put(pen, { canvas, side }, at, ratio) {
  const [x, y] = at.map((along) => Math.round(along * ratio - side / 2) / ratio);
  pen.drawImage(canvas, x, y, side / ratio, side / ratio);
}

/**
 * Each label goes in the first free place beside its cluster, and adds its box to `taken`.
 * @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof clusters>} named
 * @param {Projector} project @param {number} size
 * @param {number[][]} taken Boxes, as [middle x, middle y, width, height].
 * @param {boolean} centred On its cluster instead, for a mosaic to make room round it.
 */
function placeLabels(pen, named, project, size, taken, centred) {
  return named.flatMap(({ style, centre }) => {
    const [x, y, near] = project(centre);
    const behind = near < (centred ? -0.3 : -0.1);
    const text = clipped(String(style.name)) + (behind && !centred ? " (behind)" : "");
    const [width, height] = [pen.measureText(text).width + 16, 24];
    const label = { text, style, ink: style.colour, behind };
    if (centred) return [{ ...label, box: [x, y, width, height] }];
    const across = Math.min(Math.max(x, width / 2), size - width / 2);
    const places = [-26, 26, -52, 52]
      .map((down) => [across, y + down, width, height])
      .filter(([, down]) => down > height / 2 && down < size - height / 2);
    const box = claim(places, taken);
    return box ? [{ ...label, box }] : [];
  });
}

/** @param {CanvasRenderingContext2D} pen @param {{ text: string, box: number[], ink: string, behind: boolean }} label */
export function paintLabel(pen, { text, box: [x, y, width, height], ink, behind }) {
  pen.save();
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour("card"), colour(ink), 1];
  pen.globalAlpha = behind ? 0.6 : 0.9;
  pen.setLineDash(behind ? [2, 3] : []);
  pen.fill();
  pen.stroke();
  pen.globalAlpha = behind ? 0.9 : 1;
  [pen.fillStyle, pen.textAlign, pen.textBaseline] = [colour(ink), "center", "middle"];
  pen.fillText(text, x, y + 0.5);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Thumbnail} picture @param {number[]} at
 * @param {number} side @param {string} ink The frame's colour. @param {number} frame Its width.
 * @param {number} ratio
 */
export function paintPicture(pen, picture, at, side, ink, frame, ratio) {
  const [outer, edge] = [side, frame].map((length) => Math.round(length * ratio));
  put(pen, pictureStamp(picture, outer, ink, edge, outer / 5), at, ratio);
}

/** @param {CanvasRenderingContext2D} pen @param {number[]} at @param {number} radius */
function circle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.stroke();
}

/**
 * Each neighbour's marker stands on a dark disc, clear of the crowd.
 * @param {CanvasRenderingContext2D} pen @param {number[]} at
 * @param {{ to: number[], style: KindStyle }[]} ends
 */
export function paintLinks(pen, at, ends) {
  [pen.strokeStyle, pen.lineWidth] = [colour("focus"), 1.5];
  for (const { to } of ends) {
    pen.setLineDash(to[2] < 0 || at[2] < 0 ? [3, 3] : []);
    trace(pen, [at, to]);
    pen.stroke();
  }
  pen.setLineDash([]);
  for (const { to, style } of ends) {
    pen.fillStyle = colour("card");
    circle(pen, to, 7.5);
    pen.fill();
    put(pen, dotStamp(style, 4.5 * pen.getTransform().a, 1), to, pen.getTransform().a);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen @param {number[]} at
 * @param {Thumbnail | undefined} picture @param {number} side @param {number} ratio
 */
function paintChosen(pen, at, picture, side, ratio) {
  [pen.strokeStyle, pen.lineWidth] = [colour("focus"), 3];
  pen.setLineDash(at[2] < 0 ? [4, 3] : []);
  if (picture && at[2] >= 0) paintPicture(pen, picture, at, side, colour("focus"), 2.5, ratio);
  else circle(pen, at, 11);
}
