// A two-pixel picture is a point in a square.

import { div, html } from "../../core/dom.js";
import { clamp, range } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { scrub } from "../../draw/picking.js";
import { AXIS_COLOURS, pictureAsPoint, tinyPicture } from "./parts/few-pixels.js";

const LABEL = "The square of all two-pixel pictures";

/** @param {Figure} figure */
export default function (figure) {
  const point = numbers("square", [0.25, 0.75], 0, 1);
  /** @param {HTMLElement} element @param {number[]} inks */
  const put = (element, [x, y]) => {
    Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * (1 - y)}%` });
    return element;
  };
  const samples = range(25).map((n) => [(n % 5) / 4, Math.floor(n / 5) / 4]);
  const dot = div("handle");
  const square = html(
    "div",
    { class: "ink-square", role: "img", "aria-label": LABEL },
    samples.map((inks) => put(tinyPicture(inks), inks)),
    dot,
  );
  const axes = [0, 1].map((n) =>
    html(
      "span",
      { style: `color: var(--${AXIS_COLOURS[n]})` },
      ["0", `ink in pixel ${n + 1} →`, "1"].map((words) => html("span", {}, words)),
    ),
  );
  /** @param {Pair} at */
  const moveTo = ([x, y]) => point.set([x, 1 - y].map((ink) => +clamp(ink, 0, 1).toFixed(2)));
  scrub(square, moveTo);

  const show = pictureAsPoint(
    figure,
    point,
    "every two-pixel picture",
    div("ink-axes", square, axes),
    dot,
  );
  figure.follow([point], ([inks]) => {
    put(dot, inks);
    show();
  });
}
