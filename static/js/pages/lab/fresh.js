// The held-out score beside scores on shapes that nobody has tuned anything on.

import { percent, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { dots, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { measured } from "../../state/current-network.js";
import { button, controls } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const seed = number("fresh", 0, 0, 2 ** 32); // 0 until the button is pressed
  const chart = plot("Accuracy on each fresh set", {
    height: 200,
    x: { label: "fresh set", domain: [0.5, 10.5] },
    y: { label: "accuracy", format: (share) => percent(share, 0) },
  });
  const draw = button("Score on fresh shapes", () => seed.set(Math.ceil(Math.random() * 2 ** 32)));
  figure.show(controls(draw), chart);

  figure.follow([measured, seed], async ([{ study, network: file, heldOut }, drawn], ask) => {
    chart.hidden = heldOut !== "held-out" || !drawn; // only shapes can be drawn afresh
    if (chart.hidden) return figure.say("");
    const { accuracy, count } = await ask("fresh-shapes", { network: file, seed: drawn });
    const [tuned, mean] = [Number(study.accuracy), sum(accuracy) / accuracy.length];
    const domain = [
      Math.min(tuned, ...accuracy) - 0.02,
      Math.min(Math.max(tuned, ...accuracy) + 0.02, 1),
    ];
    chart.show(
      [
        rule("y", tuned, "held out"),
        dots(
          accuracy.map((share, n) => [n + 1, share]),
          undefined,
          6,
        ),
      ],
      { y: { domain } },
    );
    figure.say(
      `It scores ${percent(tuned, 2)} on the held-out shapes, and ${percent(mean, 2)} on ${accuracy.length} fresh sets of ${count}.`,
    );
  });
}
