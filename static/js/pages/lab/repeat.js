// The same recipe under many seeds: the spread of any measurement, and which claims hold.

import { div, fill } from "../../core/dom.js";
import { counted, fixed, histogram, range, sum } from "../../core/numbers.js";
import { matching, number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { streamTraining } from "../../core/stream.js";
import { dots, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { button, controls, menu, slider } from "../../ui/controls.js";
import { claimsView } from "../vectors/parts/claims.js";
import { currentPlan, describePlan, trainingBody } from "./state/plan.js";
import { restored } from "./state/runs.js";

/** @param {string} name @param {string} initial */
const named = (name, initial) => matching(name, initial, /^[a-z_]+$/);

/** @param {Figure} figure */
export default function (figure) {
  const [count, measurement, claim] = [
    number("seeds", 20, 2, 100),
    named("measure", "accuracy"),
    named("claim", "beats_pixels"),
  ];
  const [lines, state] = [new Signal(/** @type {Line[]} */ ([])), new Signal("")];
  let [stopping, repeated] = [new AbortController(), ""];
  /** @type {Plan | undefined} */
  let plan;

  async function repeat() {
    stopping.abort();
    stopping = new AbortController();
    const { signal } = stopping;
    await restored; // a page holds at most two streams
    plan = await currentPlan();
    const { body } = await trainingBody(plan);
    repeated = describePlan(plan.source, plan.recipe);
    lines.set([]);
    state.set("Training…");
    try {
      figure.training = { ...body, seeds: count.value };
      await streamTraining(figure.training, (sofar) => lines.set(sofar), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (signal === stopping.signal)
        state.set(lines.value.at(-1)?.last ? "Finished." : "Stopped.");
    }
  }

  const chart = plot("The measurement, a dot a training", {
    height: 200,
    x: {},
    y: { label: "trainings" },
  });
  const [chooser, claims, stop] = [
    div(),
    claimsView(claim),
    button("Stop repeating", () => stopping.abort()),
  ];
  const results = div("stack", chooser, chart, claims);
  state.watch((now) => (stop.disabled = now !== "Training…"));
  figure.show(
    controls(
      button("Repeat over seeds", () => figure.attempt(repeat), { class: "primary" }),
      stop,
      slider("Seeds", count),
    ),
    figure.region("summary"),
    results,
  );

  const known = figure.follow([state], async ([now], ask) => {
    results.hidden = !now;
    if (!now) return;
    const { claims, titles, measurements } = await ask("claims");
    fill(
      chooser,
      menu("Measurement", Object.entries(titles), measurement.value, (name) =>
        measurement.set(name),
      ),
    );
    return { claims, titles, measurements };
  });
  figure.follow([known, lines, measurement, claim, claims.chosen], ([about, all, name]) => {
    const runs = all.flatMap(({ seed, measurements, claims }) =>
      measurements && claims ? { seed, measurements, claims } : [],
    );
    const values = runs.flatMap((run) => run.measurements[name] ?? []);
    if (plan) claims.show(about, runs, plan);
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
      `${state.value} ${counted(all.length, "training")}${lost}. `,
      values.length > 0 && `${about.titles[name]} averages ${middle}, from ${least} to ${most}.`,
      ` The recipe was: ${repeated.replace("seed", "from seed")}.`,
    );
  });
}
