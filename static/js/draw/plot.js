// The one chart: two axes, and marks that are functions of its scales.

import { div, fill, svg } from "../core/dom.js";
import { fixed, range } from "../core/numbers.js";

/**
 * Drawn at its real width, so that its text is the same size on a phone and a projector.
 * @param {string} label @param {{ x: Axis, y: Axis, height?: number | ((width: number) => number) }} options
 */
export function plot(label, { height = 200, ...axes }) {
  const drawing = svg("svg", { role: "img", "aria-label": label });
  const element = div("plot", drawing);
  /** @type {Mark[]} */
  let marks = [];
  let [width, tall, box] = [0, 0, [0, 0, 0, 0]];

  function draw() {
    if (!width) return;
    tall = typeof height === "number" ? height : height(width);
    const bare = axes.y.ticks?.length === 0;
    box = [bare ? 2 : 42, axes.y.label ? 28 : 10, width - 10, tall - (axes.x.label ? 42 : 22)];
    const [left, top, right, bottom] = box;
    const [x, y] = [scale(axes.x, left, right), scale(axes.y, bottom, top)];
    drawing.setAttribute("viewBox", `0 0 ${width} ${tall}`);
    fill(
      drawing,
      ticks(axes.y, (bottom - top) / 48).map(([at, text]) => [
        svg("path", { class: "rule", d: `M${left} ${y(at)}H${right}` }),
        svg("text", { x: left - 7, y: y(at) + 4, "text-anchor": "end" }, text),
      ]),
      ticks(axes.x, (right - left) / 80).map(([at, text]) =>
        svg("text", { x: x(at), y: bottom + 17 }, text),
      ),
      svg("text", { class: "axis", x: (left + right) / 2, y: tall - 4 }, axes.x.label),
      svg("text", { class: "axis", x: 0, y: 12, "text-anchor": "start" }, axes.y.label),
      marks.map((mark) => mark({ x, y, box })),
    );
  }
  new ResizeObserver(([{ contentRect }]) => {
    // A chart in a closed chapter keeps its last width, for printing.
    if (!contentRect.width || width === contentRect.width) return;
    width = contentRect.width;
    requestAnimationFrame(draw);
  }).observe(element);

  return Object.assign(element, {
    /**
     * @param {(Mark | false | null | undefined)[]} given
     * @param {{ x?: Axis, y?: Axis }} changes
     */
    show(given, changes = {}) {
      marks = /** @type {Mark[]} */ (given.filter(Boolean));
      Object.assign(axes.x, changes.x);
      Object.assign(axes.y, changes.y);
      draw();
      return element;
    },
    /** The values at a place given as shares of the element. @param {Pair} at @returns {Pair} */
    valuesAt: ([x, y]) => [
      between(x * width, [box[0], box[2]], domain(axes.x)),
      between(y * tall, [box[3], box[1]], domain(axes.y)),
    ],
  });
}

/** @param {number} value @param {number[]} from @param {number[]} to */
const between = (value, [a, b], [c, d]) => c + ((value - a) / (b - a || 1)) * (d - c);
/** @param {Axis} axis */
const domain = (axis) => (axis.names ? [-0.5, axis.names.length - 0.5] : (axis.domain ?? [0, 1]));
/** @param {Axis} axis @param {number[]} ends @returns {(value: number) => number} */
const scale =
  (axis, ...ends) =>
  (value) =>
    between(value, domain(axis), ends);

/** @param {Axis} axis @param {number} room About how many fit. @returns {[number, string][]} */
function ticks(axis, room) {
  if (axis.names) return axis.names.map((name, n) => [n, name]);
  const [low, high] = domain(axis);
  const rough = (high - low) / Math.max(room, 2) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((n) => 1.3 * n * power >= rough) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const round = range(Math.floor(high / step + 1e-9) - first + 1).map((n) => (first + n) * step);
  const decimals = Math.max(0, -Math.floor(Math.log10(step)));
  return (axis.ticks ?? round).map((at) => [at, axis.format?.(at) ?? fixed(at, decimals)]);
}

/**
 * Bars from zero, at 0, 1, 2… unless `at` says where. Without a `colour`, the sign decides it.
 * @param {number[]} values
 * @param {{
 *   colour?: (n: number) => string,
 *   text?: (n: number) => Child,
 *   at?: (n: number) => number,
 *   width?: number,
 *   opacity?: number,
 * }} options
 * @returns {Mark}
 */
export const bars =
  (values, { colour, text, at = (n) => n, width = 0.76, opacity } = {}) =>
  ({ x, y, box }) =>
    values.map((value, n) => {
      const [from, to] = [x(at(n) - width / 2), x(at(n) + width / 2)];
      const ink = `var(--${colour?.(n) ?? (value > 0 ? "positive" : "negative")})`;
      const words = text?.(n);
      const place = { x: x(at(n)), y: Math.max(y(value) + (value < 0 ? 15 : -5), box[1] - 4) };
      const [top, bottom] = [Math.min(y(0), y(value)), Math.max(y(0), y(value))];
      const shape = { x: from, y: top, width: to - from, height: bottom - top };
      return [
        svg("rect", { ...shape, rx: Math.min(3, shape.width / 5), fill: ink, opacity }),
        words && svg("text", { class: "value", ...place }, words),
      ];
    });
