// When a stored vector has repaid what it cost to make.

import { counted, sum, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { dots, line, note, round, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { measured } from "../../state/current-network.js";
import { slider } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const count = number("comparisons", 10, 1, 300);
  const chart = plot("Multiplications against comparisons", {
    height: (width) => Math.min(320, 0.7 * width),
    x: { label: "comparisons with stored pictures", domain: [0, count.max] },
    y: { label: "thousands of multiplications", format: (total) => whole(total / 1000) },
  });
  figure.show(chart, slider("Comparisons", count));

  figure.follow([measured, count], ([{ study }, n]) => {
    const { multiplications, pixels, width, repaid_after: repaid } = study.cost;
    /** @param {number} made */
    const byPixels = (made) => [made, pixels * made];
    /** @param {number} made */
    const byVector = (made) => [made, sum(Object.values(multiplications)) + width * made];
    chart.show(
      [
        rule("x", Number(repaid)),
        note([Number(repaid) + 4, 0], `repaid at ${repaid}`, "start"),
        line([0, count.max].map(byPixels), "faint", { width: 3 }),
        line([0, count.max].map(byVector), "accent", { width: 3 }),
        note(byPixels(count.max - 30), "by pixels", "end"),
        note(byVector(count.max), "by vector", "end"),
        dots([byPixels(n), byVector(n)], () => round("focus"), 8),
      ],
      { y: { domain: [0, byPixels(count.max)[1]] } },
    );
    figure.data = {
      ...study.cost,
      comparisons: n,
      by_pixels: byPixels(n)[1],
      by_vector: byVector(n)[1],
    };
    figure.say(
      `After ${counted(n, "comparison")}, the cost is ${whole(byPixels(n)[1])} multiplications by pixels, and ${whole(byVector(n)[1])} by vector.`,
    );
  });
}
