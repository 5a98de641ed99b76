// Marks for a chart of the loss.

import { svg } from "../../../core/dom.js";

/** Where the weights are now. @param {number[]} at @returns {Mark} */
export const ball =
  ([across, up]) =>
  ({ x, y }) =>
    svg("circle", { class: "ball-mark", cx: x(across), cy: y(up), r: 9 });

/** Marks that stop at the chart's edge. @param {Mark[]} marks @returns {Mark} */
export const clipped =
  (...marks) =>
  (scales) => {
    const [x, y, right, bottom] = scales.box;
    const [width, height] = [right - x, bottom - y];
    const frame = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
    return svg(
      "svg",
      frame,
      marks.map((mark) => mark(scales)),
    );
  };
