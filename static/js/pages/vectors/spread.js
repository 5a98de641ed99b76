// How far apart one ruler puts pairs of one kind and pairs of two.

import { fixed } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { choice } from "../../ui/controls.js";
import { BINS, histograms } from "./parts/histograms.js";

/** The control is not met until later, so only a link chooses it. @type {Record<string, object>} */
const BODIES = {
  vector: {},
  pixels: { pixels: true },
  "untrained vector": { network: { epochs: 0 } },
};

/** @param {Figure} figure */
export default function (figure) {
  const ruler = option("spread", Object.keys(BODIES));
  const chart = histograms("How the cosines are spread", (width) => Math.min(340, 0.75 * width));
  figure.show(choice("Compare by", ruler, ["vector", "pixels"]), chart);

  figure.follow([ruler], async ([by], ask) => {
    const found = await ask("cosine-spread", { ...BODIES[by], bins: BINS });
    chart.showCosines(found);
    figure.data = { ruler: by, ...found };
    figure.say(
      `By ${by}, the average cosine is ${fixed(found.mean_within, 2)} for pairs of the same kind, `,
      `and ${fixed(found.mean_across, 2)} for different kinds.`,
    );
  });
}
