// The cosines of all pairs as two heaps: pairs of one kind above the line, mixed pairs below it.

import { svg } from "../../core/dom.js";
import { fixed, sum } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { bars, plot } from "../../draw/plot.js";
import { choice } from "../../ui/controls.js";

const BINS = 50;
/** @type {Record<string, object>} */
const BODIES = {
  vector: {},
  pixels: { pixels: true },
  "untrained vector": { network: { epochs: 0 } },
  "flat layer": { layer: "flat" },
  scores: { layer: "scores" },
};

/**
 * The heaps' names, and the gap between their means.
 * @param {number} across @param {number} within @param {number} depth The lower heap's. @returns {Mark}
 */
const labels =
  (across, within, depth) =>
  ({ x, y, box: [, top] }) => [
    svg("text", { class: "heap same", x: x(-0.04), y: y(0) - 14 }, "same-kind pairs"),
    svg("text", { class: "heap", x: x(across), y: y(-depth) + 20 }, "mixed pairs"),
    svg("path", {
      class: "gap",
      d: `M${x(across)} ${y(0)}V${top + 20}H${x(within)}V${y(0)}`,
    }),
    svg(
      "text",
      { class: "gap", x: x((across + within) / 2), y: top + 11 },
      `gap ${fixed(within - across, 2)}`,
    ),
  ];

/** The `rulers` attribute lists what can be compared, and `open` the first. @param {Figure} figure */
export default function (figure) {
  const rulers = String(figure.dataset.rulers).split(", ");
  const ruler = option(figure.id, rulers, figure.dataset.open);
  const names = { "-1": "−1 opposite", 0: "0 unrelated", 1: "1 alike" };
  const chart = plot("How the cosines are spread", {
    height: (width) => Math.min(360, 0.8 * width),
    x: {
      label: "cosine between two pictures",
      domain: [-1.25, 1.15],
      ticks: [-1, 0, 1],
      format: (at) => names[/** @type {0} */ (at)],
    },
    y: { ticks: [] },
  });
  figure.show(choice("Compare by", ruler, rulers), chart);

  figure.follow([ruler], async ([by], ask) => {
    const found = await ask("cosine-spread", { ...BODIES[by], bins: BINS });
    const [within, across] = [found.within, found.across].map((counts) =>
      counts.map((count) => count / sum(counts)),
    );
    const [same, mixed] = [Number(found.mean_within), Number(found.mean_across)];
    const place = { at: (/** @type {number} */ n) => (2 * n + 1) / BINS - 1, width: 1.7 / BINS };
    const below = across.map((share) => -share);
    chart.show(
      [
        bars(within, { ...place, colour: () => "accent" }),
        bars(below, { ...place, colour: () => "faint" }),
        labels(mixed, same, Math.max(...across)),
      ],
      { y: { domain: [-1.2 * Math.max(...across) - 0.012, 1.3 * Math.max(...within)] } },
    );
    figure.data = { ruler: by, cosines: within.map((_, n) => place.at(n)), ...found };
    figure.say(
      `The mean cosine is ${fixed(same, 2)} for pairs of the same kind, and ${fixed(mixed, 2)} for mixed pairs.`,
    );
  });
}
