// A three-pixel picture is a point in a cube.

import { div, panel } from "../../core/dom.js";
import { clamp, range } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { colour } from "../../draw/surface.js";
import { trace, turnable, view } from "../../draw/turning.js";
import { AXES, asPoint, fewPixels } from "./parts/few-pixels.js";

const ORIGIN = [0, 0, 0];
const CORNERS = range(8).map((bits) => [bits & 1, (bits >> 1) & 1, bits >> 2]);

/** @param {Figure} figure */
export default function (figure) {
  const point = numbers("cube", [0.9, 0.6, 0.3], 0, 1);
  /** From three inks to the screen, as last drawn. @type {Projector} */
  let onScreen = (inks) => inks;

  /** @param {CanvasRenderingContext2D} pen @param {Projector} project */
  function paint(pen, project) {
    onScreen = (inks) => project(inks.map((ink) => ink - 0.5));
    for (const corner of CORNERS) {
      for (const axis of range(3).filter((n) => !corner[n])) {
        const isAxis = !corner.includes(1);
        [pen.strokeStyle, pen.lineWidth] = isAxis ? [colour("ink"), 2] : [colour("edge"), 1];
        trace(pen, [corner, corner.with(axis, 1)].map(onScreen));
        pen.stroke();
      }
    }
    [pen.fillStyle, pen.font, pen.textAlign] = [colour("ink"), "15px system-ui", "center"];
    for (const [axis, name] of [...AXES, "0"].entries()) {
      const [x, y] = onScreen(range(3).map((n) => (n === axis ? 1.1 : -0.05)));
      pen.fillText(name, x, y + 5);
    }
    const [a, b, c] = point.value;
    pen.fillStyle = pen.strokeStyle = colour("accent");
    pen.setLineDash([5, 4]);
    trace(pen, [ORIGIN, [a, 0, 0], [a, 0, c], [a, b, c]].map(onScreen));
    pen.stroke();
    const [x, y] = onScreen(point.value);
    pen.beginPath();
    pen.arc(x, y, 9, 0, 7);
    pen.fill();
  }

  /** The dot follows the pointer across the screen, keeping its depth. @param {Pair} start */
  function grab(start) {
    const [from, [x, y]] = [point.value, onScreen(point.value)];
    if (Math.hypot(x - start[0], y - start[1]) > 24) return;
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
    zoom: 0.52,
    grab,
  });
  cube.classList.add("draggable");
  figure.show(div("columns", panel("The picture", fewPixels(point)), div("narrow", cube)));
  figure.follow([point], ([inks]) => {
    cube.redraw();
    figure.say(asPoint(inks));
  });
}
