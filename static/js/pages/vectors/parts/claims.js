// The lesson's claims over many trainings: how often each holds, and any one training's numbers.

import { div, fill, html } from "../../../core/dom.js";
import { fixed } from "../../../core/numbers.js";
import { number } from "../../../core/settings.js";
import { bar, barList } from "../../../ui/bars.js";
import { button } from "../../../ui/controls.js";
import { oneTabStop } from "../../../ui/table.js";
import { details, labelled } from "./layout.js";

/**
 * @typedef {{ seed: number, measurements: Measurements, claims: Record<string, boolean | null> }} Trial
 * @typedef {"holds" | "tie" | "fails" | "untested"} Outcome
 */

const WORDS = { holds: "holds", tie: "a tie", fails: "fails", untested: "no test" };

/** The hundred stored trainings, one at a time. @param {Answers["claims"]} known @returns {Trial[]} */
export const storedTrials = ({ claims, measurements }) =>
  measurements.accuracy.map((_, seed) => ({
    seed,
    measurements: Object.fromEntries(
      Object.entries(measurements).map(([name, values]) => [name, values[seed]]),
    ),
    claims: Object.fromEntries(
      Object.entries(claims).map(([name, { holds }]) => [name, holds[seed]]),
    ),
  }));

/**
 * A claim fails only if some measurement goes the other way. Level ones are a tie.
 * @param {Answers["claims"]} known @param {string} name @param {Trial} trial @returns {Outcome}
 */
export function outcomeOf(known, name, { measurements, claims }) {
  if (claims[name] === null) return "untested";
  if (claims[name]) return "holds";
  const { above } = known.claims[name];
  return above.some(([more, less]) => measurements[more] < measurements[less]) ? "fails" : "tie";
}

/** @param {Outcome} outcome */
export const outcomeTag = (outcome, words = WORDS[outcome]) =>
  html("span", { class: "outcome-tag" }, html("i", { class: outcome }), words);

/** The lab, training this plan from another seed. @param {Plan} plan @param {number} seed */
function labLink({ recipe, ...plan }, seed) {
  const run = JSON.stringify({ ...plan, recipe: { ...recipe, seed } });
  const page = document.body.dataset.page === "lab" ? "#" : "lab#";
  return page + new URLSearchParams({ seed: String(seed), run, at: "training" });
}

/**
 * @param {Answers["claims"]} known @param {string} name @param {Trial} trial @param {Plan} plan
 * @param {Outline} [study] Gives counts their totals.
 */
function trialCard(known, name, trial, plan, study) {
  const series = [...new Set(known.claims[name].above.flat())];
  const values = series.map((each) => trial.measurements[each]);
  const isCount = values.some((value) => value > 1);
  const withheld = series[0].startsWith("withheld");
  const total = isCount && study && (withheld ? study.labels.length - study.count : study.count);
  const most = total || Math.max(1, ...values.filter(Number.isFinite));
  const bars = series.map((each, n) => ({
    label: known.titles[each],
    share: values[n] / most || 0,
    value: [fixed(values[n], values[n] % 1 ? 2 : 0), total && ` of ${total}`],
    colour: each.includes("pixel") ? "faint" : "accent",
  }));
  return div(
    "stack trial",
    div("spread", html("b", {}, `Seed ${trial.seed}`), outcomeTag(outcomeOf(known, name, trial))),
    barList().show(bars),
    html("a", { href: labLink(plan, trial.seed) }, `Open seed ${trial.seed} in the lab`),
  );
}

/**
 * A square a training.
 * @param {Trial[]} trials @param {Outcome[]} outcomes @param {number} at @param {Signal<number>} chosen
 */
function squares(trials, outcomes, at, chosen) {
  const all = trials.map(({ seed }, n) =>
    button(seed, () => chosen.set(n), {
      class: outcomes[n],
      "aria-label": `Seed ${seed}: ${WORDS[outcomes[n]]}`,
      "aria-pressed": n === at,
      "data-key": `trial${n}`,
    }),
  );
  const element = html("div", { class: "trials", role: "group", "aria-label": "Trainings" }, all);
  oneTabStop(element);
  return element;
}

/**
 * @param {Signal<string>} opened The name of the claim that is open.
 * @param {string[]} main The claims in view, if the rest are to be folded away.
 */
export function claimsView(opened, main = []) {
  const [list, rest, detail] = [div("bar-list"), div("bar-list"), div("stack")];
  const folded = details("More claims", rest);
  folded.hidden = !main.length;
  opened.watch((name) => (folded.open ||= !main.includes(name)));
  /** A place in the list of trainings. */
  const chosen = number("claim-training", 0, 0, 99);

  /**
   * Gives back a sentence on the open claim.
   * @param {Answers["claims"]} known @param {Trial[]} trials @param {Plan} plan What they trained.
   * @param {Outline} [study]
   */
  function show(known, trials, plan, study) {
    const names = Object.keys(known.claims);
    const open = names.includes(opened.value) ? opened.value : names[0];
    /** @param {string} name */
    function count(name) {
      const outcomes = trials.map((trial) => outcomeOf(known, name, trial));
      const [held, tied, failed] = ["holds", "tie", "fails"].map(
        (wanted) => outcomes.filter((outcome) => outcome === wanted).length,
      );
      const tested = held + tied + failed;
      const value = tested ? `${held} of ${tested}` : WORDS.untested;
      return { outcomes, held, tied, failed, value, share: held / tested || 0 };
    }
    /** @param {string} name */
    function row(name) {
      const [{ value, share }, label] = [count(name), known.claims[name].text];
      const press = { key: name, name: `${value}: ${label}`, open: () => opened.set(name) };
      return bar({ label, value, share, press, colour: "good", chosen: name === open });
    }
    fill(list, (main.length ? main : names).map(row));
    fill(rest, main.length > 0 && names.filter((name) => !main.includes(name)).map(row));

    const { outcomes, held, tied, failed, value } = count(open);
    const [at, { text }] = [Math.min(chosen.value, trials.length - 1), known.claims[open]];
    const key = div(
      "legend",
      outcomeTag("holds", `holds in ${held}`),
      outcomeTag("tie", `a tie in ${tied}`),
      outcomeTag("fails", `fails in ${failed}`),
    );
    fill(
      detail,
      trials.length > 0 && [
        labelled(
          `“${text}”: a tile for each training, by its seed`,
          squares(trials, outcomes, at, chosen),
        ),
        key,
        trialCard(known, open, trials[at], plan, study),
      ],
    );
    return `${text}: true in ${value}, tied in ${tied} and false in ${failed}.`;
  }
  return Object.assign(div("claim-view", div("stack", list, folded), detail), { show, chosen });
}
