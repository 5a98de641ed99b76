// The cosines of all pairs as two heaps: pairs of one kind, and pairs of two.

import { svg } from "../../../core/dom.js";
import { fixed, sum } from "../../../core/numbers.js";
import { plot } from "../../../draw/plot.js";

export const BINS = 40;
const TICKS = ["−1", "−0.5", "0", "0.5", "1"];

/** @param {number[]} shares @param {string} classes @returns {Mark} */
const heap =
  (shares, classes) =>
  ({ x, y }) => {
    const top = shares.map((share, n) => `${x((2 * n + 1) / BINS - 1)} ${y(share)}`).join("L");
    const d = `M${x(-1)} ${y(0)}L${top}H${x(1)}V${y(0)}z`;
    return svg("path", { class: `heap ${classes}`, d });
  };

/** Each heap's name at its average, and the gap between them. @param {number} mixed @param {number} same @returns {Mark} */
const averages =
  (mixed, same) =>
  ({ x, y, box: [, top] }) => [
    [mixed, same].map((at) => svg("path", { class: "average", d: `M${x(at)} ${y(0)}V${top + 8}` })),
    svg("path", {
      class: "gap",
      d: `M${x(mixed) + 5} ${top + 11}l-5 4l5 4m-5 -4H${x(same)}m-5 -4l5 4l-5 4`,
    }),
    svg(
      "text",
      { class: "gap", x: x((mixed + same) / 2), y: top + 6 },
      `gap ${fixed(same - mixed, 2)}`,
    ),
    svg("text", { class: "value heap-name", x: x(mixed) - 6, y: top + 32 }, "different kinds"),
    svg("text", { class: "value heap-name same", x: x(same) + 6, y: top + 32 }, "same kind"),
  ];

/** @param {string} label @param {(width: number) => number} height */
export function histograms(label, height, axis = "cosine: −1 is opposite, and 1 is alike") {
  const chart = plot(label, {
    height,
    x: {
      label: axis,
      domain: [-1.05, 1.3],
      ticks: TICKS.map((_, n) => n / 2 - 1),
      format: (at) => TICKS[2 * at + 2],
    },
    y: { ticks: [] },
  });
  /** @param {Answers["cosine-spread"]} found */
  function showCosines(found) {
    const [same, mixed] = [found.within, found.across].map((counts) =>
      counts.map((count) => count / sum(counts)),
    );
    const means = averages(Number(found.mean_across), Number(found.mean_within));
    chart.show([heap(mixed, "mixed"), heap(same, "same"), means], {
      y: { domain: [0, 1.5 * Math.max(...same, ...mixed)] },
    });
  }
  return Object.assign(chart, { showCosines });
}
