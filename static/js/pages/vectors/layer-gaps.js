// The two heaps of cosines at each layer, one above another.

import { div } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { choice } from "../../ui/controls.js";
import { BINS, histograms } from "./parts/histograms.js";

const LAYERS = { flat: "flat layer", vector: "vector", scores: "scores" };

/** @param {Figure} figure */
export default function (figure) {
  const seed = option("layer-gaps-seed", [0, 1, 2]);
  const names = Object.values(LAYERS);
  const height = (/** @type {number} */ width) => (width > 500 ? 165 : 145);
  const charts = names.map((name, n) =>
    histograms(`Cosines by the ${name}`, height, n === names.length - 1 ? undefined : ""),
  );
  figure.show(
    choice("Trained from seed", seed, [0, 1, 2]),
    charts.map((chart, n) => div("layer-heaps", div("part-name", names[n]), chart)),
  );

  figure.follow([seed], async ([start], ask) => {
    const found = await Promise.all(
      Object.keys(LAYERS).map((layer) =>
        ask("cosine-spread", { network: { seed: start }, layer, bins: BINS }),
      ),
    );
    for (const [n, chart] of charts.entries()) chart.showCosines(found[n]);
    figure.data = found.map((each, n) => ({ layer: names[n], ...each }));
    const [a, b, c] = found.map((each) =>
      fixed(Number(each.mean_within) - Number(each.mean_across), 2),
    );
    figure.say(`From layer to layer, the gap grows from ${a} to ${b} to ${c}.`);
  });
}
