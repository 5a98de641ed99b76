// More marks for plot.js. A colour is the name of one in the style sheet.

import { svg } from "../core/dom.js";
import { DISC, marker } from "./kinds.js";

/**
 * A line through [x, y] points, broken where a y is undefined.
 * @param {Real[][]} points @returns {Mark}
 */
export const line =
  (points, colour = "accent", { dashed = false, width = 2.5 } = {}) =>
  ({ x, y }) => {
    const steps = points.map(([across, up], n) => {
      if (across == null || up == null) return "";
      return `${n && points[n - 1][1] != null ? "L" : "M"}${x(across)} ${y(up)}`;
    });
    const stroke = { stroke: `var(--${colour})`, "stroke-dasharray": dashed ? "5 4" : null };
    return svg("path", { d: steps.join(""), fill: "none", "stroke-width": width, ...stroke });
  };

/** @param {string} colour @returns {KindStyle} */
export const round = (colour, hollow = false) => ({ colour, hollow, path: DISC });

/** @param {Real[][]} points @param {(n: number) => KindStyle} style @returns {Mark} */
export const dots =
  (points, style = () => round("accent"), size = 4.5) =>
  ({ x, y }) =>
    points.map(([across, up], n) =>
      across == null || up == null
        ? null
        : marker(style(n), `translate(${x(across)} ${y(up)}) scale(${size})`),
    );

/** A circle round one point. @param {Real[]} point */
export const ringed = (point, size = 10) => dots([point], () => round("focus", true), size);

/**
 * A dashed line right across the chart.
 * @param {"x" | "y"} axis
 * @param {number} at
 * @returns {Mark}
 */
export const rule =
  (axis, at, words = "", colour = "faint") =>
  ({ x, y, box: [left, top, right, bottom] }) => {
    const d = axis === "x" ? `M${x(at)} ${top}V${bottom}` : `M${left} ${y(at)}H${right}`;
    const flipped = axis === "x" && x(at) > (left + right) / 2;
    const place =
      axis === "x" ? { x: x(at) + (flipped ? -5 : 5), y: top + 12 } : { x: left + 4, y: y(at) - 5 };
    return [
      svg("path", { d, stroke: `var(--${colour})`, "stroke-dasharray": "4 3" }),
      svg("text", { class: "value", "text-anchor": flipped ? "end" : "start", ...place }, words),
    ];
  };

/** Words just above a point. @param {number[]} at @param {string} words @returns {Mark} */
export const note =
  ([across, up], words, anchor = "middle") =>
  ({ x, y }) =>
    svg("text", { class: "value", x: x(across), y: y(up) - 8, "text-anchor": anchor }, words);

/** A filled polygon. @param {number[][]} corners @param {string} colour @returns {Mark} */
export const area =
  (corners, colour) =>
  ({ x, y }) => {
    const points = corners.map(([across, up]) => `${x(across)},${y(up)}`).join(" ");
    return svg("polygon", { points, fill: `var(--${colour})`, opacity: 0.14 });
  };
