// The same recipe under many seeds: the spread of any measurement, and which claims hold.

import { div, fill } from "../../core/dom.js";
import { counted, fixed, histogram, range, sum } from "../../core/numbers.js";
import { matching, number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { dots, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { button, controls, menu, slider } from "../../ui/controls.js";
import { claimsView } from "../vectors/parts/claims.js";
import { repeat, repeats, restore, stopRepeating } from "./state/repeats.js";

/** @param {string} name @param {string} initial */
const named = (name, initial) => matching(name, initial, /^[a-z_]+$/);

/** @param {Figure} figure */
export default function (figure) {
  const [count, measurement, claim] = [
    number("seeds", 20, 2, 100),
    named("measure", "accuracy"),
    named("claim", "beats_pixels"),
  ];
  const chart = plot("The measurement, a dot a training", {
    height: 200,
    x: {},
    y: { label: "trainings" },
  });
  const [chooser, claims, stop] = [
    div(),
    claimsView(claim),
    button("Stop repeating", stopRepeating),
  ];
  const results = div("stack", chooser, chart, claims);
  repeats.watch((now) => (stop.disabled = now?.state !== "Training…"));
  figure.show(
    controls(
      button("Repeat over seeds", () => figure.attempt(() => repeat(count.value)), {
        class: "primary",
      }),
      stop,
      slider("Seeds", count),
    ),
    figure.region("summary"),
    results,
  );

  restore().catch((error) =>
    figure.attempt(
      () => Promise.reject(error),
      () => figure.attempt(restore),
    ),
  );
  const begun = new Signal(false);
  repeats.watch((now) => Boolean(now) !== begun.value && begun.set(Boolean(now)));
  const known = figure.follow([begun], async ([now], ask) => {
    results.hidden = !now;
    if (!now) return void figure.say("Nothing has been repeated yet.");
    const { claims, titles, measurements } = await ask("claims");
    fill(
      chooser,
      menu("Measurement", Object.entries(titles), measurement.value, (name) =>
        measurement.set(name),
      ),
    );
    return { claims, titles, measurements };
  });
  figure.follow([known, repeats, measurement, claim, claims.chosen], ([about, now, name]) => {
    if (!now) return;
    const { plan, lines: all, state, description, body } = now;
    figure.training = body;
    const runs = all.flatMap(({ seed, measurements, claims }) =>
      measurements && claims ? { seed, measurements, claims } : [],
    );
    const values = runs.flatMap((run) => run.measurements[name] ?? []);
    claims.show(about, runs, plan);
    figure.data = runs;
    const [mean, low, high] = [
      sum(values) / values.length,
      Math.min(...values),
      Math.max(...values),
    ];
    const margin = (high - low) / 10 || Math.abs(low) / 50 || 1;
    const { counts, at } = histogram(values, [low - margin, high + margin], 60);
    const stacked = counts.flatMap((height, bin) => range(height).map((n) => [at(bin), n + 1]));
    chart.show(values.length ? [rule("x", mean, "mean"), dots(stacked, undefined, 6)] : [], {
      x: {
        label: about.titles[name],
        domain: values.length ? [low - margin, high + margin] : [0, 1],
      },
      y: { domain: [0, Math.max(5, ...counts) + 1] },
    });
    const diverged = all.filter((each) => each.diverged).length;
    const [middle, least, most] = [mean, low, high].map((value) => fixed(value, high > 2 ? 1 : 4));
    const lost = diverged ? `, of which ${diverged} diverged` : "";
    figure.say(
      `${state} ${counted(all.length, "training")}${lost}. `,
      values.length > 0 && `${about.titles[name]} averages ${middle}, from ${least} to ${most}.`,
      ` The recipe was: ${description.replace("seed", "from seed")}.`,
    );
  });
}
