// The lesson's claims over many trainings: how often each holds, and the measurements behind one.

import { div, fill } from "../../../core/dom.js";
import { kindStyles, legend } from "../../../draw/kinds.js";
import { dots, ringed, round } from "../../../draw/marks.js";
import { bars, plot } from "../../../draw/plot.js";
import { meter, opener, table } from "../../../ui/table.js";

// Not the kinds' colours, which would suggest a link that is not there.
const SERIES = [
  round("accent"),
  { ...kindStyles(["square"])[0], colour: "faint", hollow: true },
  { ...kindStyles(["cross"])[0], colour: "ink" },
];

/** @param {Signal<string>} opened The name of the claim to plot. */
export function claimsView(opened) {
  const [list, key] = [div(), div()];
  const chart = plot("The claim’s measurements in each training", {
    height: (width) => Math.min(width, 420),
    x: { label: "weight seed; shaded where the claim fails" },
    y: {},
  });

  /**
   * Gives back a sentence on the open claim. `marked` is how many of the first trainings to ring.
   * @param {Answers["claims"]} known
   * @param {{ seed: number, measurements: Measurements, claims: Record<string, boolean | null> }[]} runs
   */
  function show({ claims, titles }, runs, marked = 0) {
    /** @param {string} name */
    const tally = (name) => {
      const verdicts = runs.map((run) => run.claims[name]).filter((holds) => holds !== null);
      const held = verdicts.filter(Boolean).length;
      return {
        share: held / verdicts.length || 0,
        words: verdicts.length ? `${held} of ${verdicts.length}` : "no test",
      };
    };
    const name = opened.value in claims ? opened.value : Object.keys(claims)[0];
    const rows = Object.entries(claims).map(([each, { text }]) => {
      const { share, words } = tally(each);
      return [
        text,
        opener(each, `${words}: ${text}`, meter(share, words), each === name, () =>
          opened.set(each),
        ),
      ];
    });
    fill(list, table("", ["claim", "holds in"], rows));

    const series = [...new Set(claims[name].above.flat())];
    const points = series.map((measured) =>
      runs.map((run) => [run.seed, run.measurements[measured] ?? null]),
    );
    const values = points.flat().flatMap(([, value]) => value ?? []);
    const [low, high] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 1];
    const [margin, seeds] = [(high - low) / 12 || 1, runs.map((run) => run.seed)];
    const failed = runs.filter((run) => run.claims[name] === false);
    const shading = {
      at: (/** @type {number} */ n) => failed[n].seed,
      base: low - margin,
      width: 1,
      opacity: 0.2,
    };
    chart.show(
      [
        bars(
          failed.map(() => high + margin),
          { ...shading, colour: () => "positive" },
        ),
        ...points.map((each, n) => dots(each, () => SERIES[n], 3.4)),
        ...points.flatMap((each) => each.slice(0, marked).map((point) => ringed(point, 7))),
      ],
      {
        x: { domain: seeds.length ? [Math.min(...seeds) - 2, Math.max(...seeds) + 1] : [0, 10] },
        y: {
          label: name === "black_is_bar" ? "probability" : "pictures that find their own kind",
          domain: [low - margin, high + margin],
        },
      },
    );
    fill(
      key,
      legend(
        series.map((measured) => titles[measured]),
        SERIES,
      ),
    );
    return `${claims[name].text}: ${tally(name).words}.`;
  }
  return Object.assign(div("columns", list, div("", chart, key)), { show });
}
