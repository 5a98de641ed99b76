// Dots on a flat map that can be moved and zoomed, with as many pictures as have room.

import { drag, keyboard, place } from "../core/drag.js";
import { clamp } from "../core/numbers.js";
import { kindPlaces, paintMap } from "./flat-marks.js";
import { dotKeys } from "./sphere.js";
import { colour, surface } from "./surface.js";
import { trace } from "./turning.js";

export const WHOLE_MAP = [0, 0, 1];
export const MOST_ZOOM = 400;
const FILLS = 0.46; // of the side, from the middle to the furthest point
const REACH = 18; // pixels from a dot within which a tap chooses it

/**
 * @typedef {object} FlatScene
 * @property {Point[]} points From −1 to 1.
 * @property {KindStyle[]} styles
 * @property {number} [chosen] A dot's number.
 * @property {number[]} [links] The dots that it is linked to, or just those to ring.
 * @property {boolean} [faded] Dim all but those, even with no chosen dot.
 * @property {Set<number>?} [lit] If given, all the others are dimmed.
 * @property {number[][]} [outline] Of the region that was selected.
 * @property {(n: number) => Thumbnail | undefined} [picture]
 * @property {string[]} [names] Shown as room allows, where there are no pictures.
 */

/**
 * While `lasso` is set, or Shift is held, a drag selects the dots that it goes round.
 * @param {string} label @param {Signal<number[]>} camera The middle, x and y, and the zoom.
 * @param {(n: number) => void} choose @param {(dots: number[], outline?: number[][]) => void} [select]
 */
export function flatMap(label, camera, choose, select) {
  /** @type {FlatScene} */
  let scene = { points: [], styles: [] };
  /** @type {ReturnType<typeof kindPlaces>} */
  let places = [];
  /** What was last drawn: the dots in view, and those shown as pictures. @type {ReturnType<typeof paintMap>} */
  let shown = { visible: [], drawn: [], enlarged: [], side: 0 };
  /** @type {Pair[]} */
  let loop = [];

  const canvas = surface("flat-map", (pen, size) => {
    const [x, y, zoom] = camera.value;
    const scale = FILLS * size * zoom;
    /** @type {Projector} */
    const project = (point) => [
      size / 2 + (point[0] - x) * scale,
      size / 2 - (point[1] - y) * scale,
      1,
    ];
    pen.font = `600 ${size > 420 ? 14 : 12}px ${getComputedStyle(canvas).fontFamily}`;
    shown = paintMap(pen, scene, places, project, size, zoom, shown.enlarged);
    const outline = loop.length ? onMap(closed(loop)) : scene.outline;
    if (outline) paintOutline(pen, outline.map(project));
    canvas.dispatchEvent(new Event("painted"));
  });
  camera.watch(([, , zoom]) => {
    canvas.classList.toggle("zoomed", zoom > 1);
    canvas.redraw();
  });

  /** By shares of the side. @param {number} across @param {number} down */
  function pan(across, down) {
    const [x, y, zoom] = camera.value;
    camera.set([
      clamp(x - across / FILLS / zoom, -1, 1),
      clamp(y + down / FILLS / zoom, -1, 1),
      zoom,
    ]);
  }

  /** What is under `at` stays there. @param {number} factor @param {Pair} at */
  function zoomBy(factor, [left, top] = [0.5, 0.5]) {
    const [x, y, zoom] = camera.value;
    const next = clamp(zoom * factor, 1, MOST_ZOOM);
    const shift = (1 / zoom - 1 / next) / FILLS;
    const middle = [x + (left - 0.5) * shift, y - (top - 0.5) * shift];
    camera.set(next === 1 ? WHOLE_MAP : [...middle.map((at) => clamp(at, -1, 1)), next]);
  }

  /** @param {Pair} at */
  function pick(at) {
    const [x, y] = at.map((share) => share * canvas.clientWidth);
    const { visible, drawn, enlarged, side } = shown;
    const pictures = new Set(enlarged);
    let [best, least] = [-1, REACH];
    visible.forEach((n, k) => {
      const across = Math.abs(drawn[k][0] - x);
      const down = Math.abs(drawn[k][1] - y);
      if (across > side + REACH || down > side + REACH) return;
      const isUnder = pictures.has(n) && Math.max(across, down) < side / 2;
      const away = isUnder ? -1 : Math.hypot(across, down);
      if (away < least) [best, least] = [n, away];
    });
    if (best >= 0) choose(best);
  }

  /** From shares of the side to the map's own coordinates. @param {Pair[]} corners */
  function onMap(corners) {
    const [x, y, zoom] = camera.value;
    const scale = FILLS * zoom;
    return corners.map(([left, top]) => [x + (left - 0.5) / scale, y - (top - 0.5) / scale]);
  }

  /** @param {number[][]} outline */
  function selectWithin(outline) {
    const inside = scene.points.flatMap((point, n) => (point && isInside(point, outline) ? n : []));
    select?.(inside, outline);
  }

  drag(canvas, (start, down) => {
    const isLasso = select && (element.lasso || down.shiftKey);
    let [last, moved] = [start, false];
    const forget = () => {
      loop = [];
      canvas.redraw();
    };
    return {
      move(path) {
        const to = path[path.length - 1];
        moved ||= Math.hypot(to[0] - start[0], to[1] - start[1]) * canvas.clientWidth > 5;
        if (!moved) return;
        if (isLasso) loop = [...(loop.length ? loop : [start]), to];
        else pan(to[0] - last[0], to[1] - last[1]);
        last = to;
        canvas.redraw();
      },
      release() {
        if (!moved) pick(start);
        else if (isLasso) selectWithin(onMap(closed(loop)));
        forget();
      },
      cancel: forget,
      retract: forget,
    };
  });
  pinch(canvas, zoomBy);
  // The wheel is the page's until the map has been pressed. A trackpad's pinch comes with Ctrl.
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && document.activeElement !== canvas) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    zoomBy(Math.exp(-clamp(pixels, -200, 200) / 300), place(canvas, event));
  });
  canvas.addEventListener("dblclick", (event) => zoomBy(2, place(canvas, event)));

  const stepping = dotKeys(
    () => shown.visible,
    () => scene.chosen ?? -1,
    choose,
  );
  keyboard(
    canvas,
    label,
    `Arrow keys move it, plus and minus zoom, and 0 shows it all. N and P choose the next and previous dot.${select ? " S selects all that is in view." : ""}`,
    ([x, y]) => pan(-0.1 * x, -0.1 * y),
    {
      "+": () => zoomBy(1.6),
      "=": () => zoomBy(1.6),
      "-": () => zoomBy(1 / 1.6),
      0: () => camera.set(WHOLE_MAP),
      ...stepping,
      s: () => select?.(shown.visible),
    },
  );

  const element = Object.assign(canvas, {
    lasso: false,
    zoomBy,
    /** @param {FlatScene} next */
    show(next) {
      if (next.points !== scene.points || next.styles !== scene.styles)
        places = kindPlaces(next.points, next.styles);
      // A newly chosen dot that is out of view is brought into it.
      const at = next.chosen !== scene.chosen && next.points[next.chosen ?? -1];
      const [x, y, zoom] = camera.value;
      if (at && Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) * zoom * FILLS > 0.49)
        camera.set([at[0], at[1], zoom]);
      scene = next;
      canvas.redraw();
    },
  });
  return element;
}

/** A straight drag encloses nothing, so it is taken for a box's diagonal. @param {Pair[]} loop @returns {Pair[]} */
function closed(loop) {
  const [[left, top], [right, bottom]] = [loop[0], loop[loop.length - 1]];
  const length = Math.hypot(right - left, bottom - top);
  /** @param {Pair} at */
  const aside = ([x, y]) => Math.abs((x - left) * (bottom - top) - (y - top) * (right - left));
  if (!length || loop.some((at) => aside(at) > 0.12 * length ** 2)) return loop;
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** @param {CanvasRenderingContext2D} pen @param {number[][]} corners */
function paintOutline(pen, corners) {
  pen.save();
  trace(pen, corners);
  pen.closePath();
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [colour("focus"), colour("focus"), 2];
  pen.stroke();
  pen.globalAlpha = 0.06;
  pen.fill();
  pen.restore();
}

/** A ray from inside crosses the outline an odd number of times. @param {number[]} at @param {number[][]} shape */
function isInside([x, y], shape) {
  let inside = false;
  for (let n = 0, m = shape.length - 1; n < shape.length; m = n++) {
    const [a, b] = [shape[n], shape[m]];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]))
      inside = !inside;
  }
  return inside;
}

/** @param {HTMLElement} element @param {(factor: number, at: Pair) => void} zoomBy */
function pinch(element, zoomBy) {
  /** @type {Map<number, Pair>} */
  const fingers = new Map();
  const span = () => {
    const [a, b] = fingers.values();
    return Math.hypot(a[0] - b[0], a[1] - b[1]) || 1;
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, place(element, event));
  });
  element.addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 && span();
    fingers.set(event.pointerId, place(element, event));
    // The first finger is also dragging the map, so it is the still point.
    if (before) zoomBy(span() / before, fingers.values().next().value ?? [0.5, 0.5]);
  });
}
