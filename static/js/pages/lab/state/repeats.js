// One recipe under many seeds. The address holds what was asked, and the browser the results.

import { Signal } from "../../../core/signals.js";
import { streamTraining } from "../../../core/stream.js";
import { keepNote, readNote } from "../collection/database.js";
import { currentPlan, isPlan, jsonSetting, prepared } from "./plan.js";
import { restored } from "./runs.js";

/** @typedef {{ plan: Plan, seeds: number }} Asked */
/** @typedef {{ plan: Plan, description: string, lines: Line[], state: string, body?: object }} Repeats */

/** @type {Setting<Asked?>} */
const asked = jsonSetting(
  "repeated",
  ({ plan, seeds }) => isPlan(plan) && Number.isInteger(seeds) && seeds > 0 && seeds <= 100,
);
export const repeats = new Signal(/** @type {Repeats?} */ (null));

let stopping = new AbortController();
export const stopRepeating = () => stopping.abort();

/** @param {number} seeds @param {Plan} [given] */
export async function repeat(seeds, given) {
  await restored; // a page holds at most two streams
  const plan = given ?? (await currentPlan());
  const { body: plain, description } = await prepared(plan);
  // Only now, so that a plan that is refused leaves the last one running.
  stopping.abort();
  stopping = new AbortController();
  const { signal } = stopping;
  const body = { ...plain, seeds };
  /** @type {Line[]} */
  let lines = [];
  /** @param {string} state */
  const show = (state) => repeats.set({ plan, description, lines, state, body });
  asked.set({ plan, seeds });
  show("Training…");
  /** @param {Line[]} all */
  const take = (all) => {
    lines = all.map(
      ({ seed, measurements, claims, diverged, last }) =>
        /** @type {Line} */ ({ seed, measurements, claims, diverged, last }),
    );
    show("Training…");
  };
  try {
    await streamTraining(body, take, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (signal === stopping.signal) {
      const state = lines.at(-1)?.last ? "Finished." : "Stopped.";
      asked.set(lines.length ? { plan, seeds: lines.length } : null);
      await keepNote("repeats", {
        asked: asked.value,
        results: { plan, description, lines, state },
      });
      show(state);
    }
  }
}

/** What the address asks for: as this browser kept it, or else trained again. */
export async function restore() {
  const [wanted, kept] = [asked.value, await readNote("repeats")];
  if (!wanted || repeats.value?.state === "Training…") return;
  if (JSON.stringify(kept?.asked) === JSON.stringify(wanted)) repeats.set(kept.results);
  else await repeat(wanted.seeds, wanted.plan);
}
