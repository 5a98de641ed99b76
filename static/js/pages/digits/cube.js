// A three-pixel picture is a point in a cube.

import { div, html } from "../../core/dom.js";
import { clamp, range } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { colour } from "../../draw/surface.js";
import { trace, turnable, view } from "../../draw/turning.js";
import { AXIS_COLOURS, pictureAsPoint, tinyPicture } from "./parts/few-pixels.js";

const ORIGIN = [0, 0, 0];
const CORNERS = range(8).map((bits) => [bits & 1, (bits >> 1) & 1, bits >> 2]);

/** @param {Figure} figure */
export default function (figure) {
  const point = numbers("cube", [0.9, 0.6, 0.3], 0, 1);
  /** From three inks to the screen, as last drawn. @type {Projector} */
  let onScreen = (inks) => inks;

  // Elements and not paint, so that a finger on the dot drags it where elsewhere it would scroll.
  const [dot, corners] = [div("handle"), CORNERS.map(tinyPicture)];
  const names = AXIS_COLOURS.map((name, n) =>
    html("span", { class: "axis-name", style: `color: var(--${name})` }, `pixel ${n + 1}`),
  );
  /** @param {HTMLElement} element @param {number[]} inks */
  function put(element, inks) {
    const [x, y] = onScreen(inks);
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  }

  /** @param {CanvasRenderingContext2D} pen @param {Projector} project */
  function paint(pen, project) {
    onScreen = (inks) => project(inks.map((ink) => ink - 0.5));
    /** @param {number[]} from @param {number} axis @param {number} length @param {string} ink @param {number} width */
    const edge = (from, axis, length, ink, width) => {
      [pen.strokeStyle, pen.lineWidth] = [colour(ink), width];
      trace(pen, [from, from.with(axis, length)].map(onScreen));
      pen.stroke();
    };
    for (const [n, corner] of CORNERS.entries()) {
      put(corners[n], corner);
      for (const axis of range(3).filter((each) => !corner[each])) {
        edge(corner, axis, 1, n ? "edge" : AXIS_COLOURS[axis], n ? 1 : 3);
      }
    }
    // The way to the dot: along the first axis, then the third, then up the second.
    const [a, b, c] = point.value;
    pen.setLineDash([5, 4]);
    edge([a, 0, 0], 2, c, AXIS_COLOURS[2], 2);
    edge([a, 0, c], 1, b, AXIS_COLOURS[1], 2);
    for (const [axis, name] of names.entries()) put(name, ORIGIN.with(axis, 0.55));
    put(dot, point.value);
    show();
  }

  /** The dot follows the pointer across the screen, keeping its depth. @param {Pair} start */
  function grab(start) {
    const [from, [x, y]] = [point.value, onScreen(point.value)];
    if (Math.hypot(x - start[0], y - start[1]) > 30) return;
    const [left, top] = onScreen(ORIGIN);
    const axes = range(3)
      .map((n) => onScreen(ORIGIN.with(n, 1)))
      .map(([u, v]) => [u - left, v - top]);
    const scale = axes.reduce((total, [u]) => total + u * u, 0);
    return (/** @type {Pair} */ to) => {
      const moves = axes.map(([u, v]) => (u * (to[0] - start[0]) + v * (to[1] - start[1])) / scale);
      point.set(from.map((ink, n) => +clamp(ink + moves[n], 0, 1).toFixed(2)));
    };
  }

  const angles = view("cube-view", [-0.5, 0.35]);
  const cube = turnable("The cube of all three-pixel pictures", angles, paint, {
    zoom: 0.56,
    grab,
  });
  cube.classList.add("ink-cube");
  cube.append(...corners, ...names, dot);
  const show = pictureAsPoint(figure, point, "every three-pixel picture", cube, dot);
  figure.follow([point], () => {
    show();
    cube.redraw();
  });
}
