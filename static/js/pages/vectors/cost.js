// When a stored vector has repaid what it cost to make.

import { sum, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { dots, line, note, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { measured } from "../../state/current-network.js";
import { slider } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const count = number("comparisons", 10, 1, 300);
  const chart = plot("Multiplications against comparisons", {
    height: 230,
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
        rule("x", Number(repaid), `repaid at ${repaid}`),
        line([0, count.max].map(byPixels), "faint", { dashed: true }),
        line([0, count.max].map(byVector)),
        note(byPixels(count.max - 20), "by pixels", "end"),
        note(byVector(count.max), "by vector", "end"),
        dots([byPixels(n), byVector(n)], undefined, 6),
      ],
      { y: { domain: [0, byPixels(count.max)[1]] } },
    );
    figure.say(
      `By comparison ${n}, the cost is ${whole(byPixels(n)[1])} multiplications by pixels, and ${whole(byVector(n)[1])} by vector.`,
    );
  });
}
