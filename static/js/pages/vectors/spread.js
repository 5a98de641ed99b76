// The cosines of all pairs, within a kind and across kinds.

import { fixed, percent, sum, whole } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { round, rule } from "../../draw/marks.js";
import { bars, plot } from "../../draw/plot.js";
import { choice } from "../../ui/controls.js";

const BINS = 50;
/** @type {Record<string, object>} */
const BODIES = {
  vector: {},
  pixels: { pixels: true },
  "untrained vector": { network: { epochs: 0 } },
};

/** @param {Figure} figure */
export default function (figure) {
  const ruler = option("spread", Object.keys(BODIES));
  const chart = plot("How the cosines are spread", {
    height: 240,
    x: { label: "cosine: −1 is opposite, 0 a right angle, 1 the same way", domain: [-1, 1] },
    y: { label: "share of pairs", format: (share) => percent(share, 0) },
  });
  const key = legend(["same kind", "different kinds"], [round("accent"), round("muted")]);
  figure.show(choice("Compare by", ruler, Object.keys(BODIES)), chart, key);

  figure.follow([ruler], async ([by], ask) => {
    const found = await ask("cosine-spread", { ...BODIES[by], bins: BINS });
    const [within, across] = [found.within, found.across].map((counts) =>
      counts.map((count) => count / sum(counts)),
    );
    const at = (/** @type {number} */ n) => (2 * n + 1) / BINS - 1;
    chart.show(
      [
        bars(across, { at, width: 2 / BINS, colour: () => "muted" }),
        bars(within, { at, width: 1 / BINS, colour: () => "accent" }),
        rule("x", Number(found.mean_across)),
        rule("x", Number(found.mean_within), "mean", "accent"),
      ],
      { y: { domain: [0, 1.1 * Math.max(...within, ...across)] } },
    );
    figure.say(
      `The mean cosine is ${fixed(found.mean_within)} over ${whole(sum(found.within))} pairs of one kind, `,
      `and ${fixed(found.mean_across)} over ${whole(sum(found.across))} mixed pairs.`,
    );
  });
}
