// The small network that has been chosen: one of the runs, or a file.

import { Signal } from "../../../core/signals.js";
import { collection } from "../collection/store.js";
import { derive, inBackground } from "./background.js";
import { shown, source } from "./choices.js";
import { inUse, isReader } from "./opened.js";
import { reopen } from "./reopening.js";
import { endOf, finished, pinned, recover, run, slots } from "./runs.js";

export const outcome = new Signal(/** @type {Outcome?} */ (null));
export const outcomeTrouble = new Signal(/** @type {Trouble?} */ (null));

/** @param {Run} given */
export const titleOf = ({ description, state, lines }) =>
  state === "stopped"
    ? `${description}, stopped at epoch ${Math.max(lines.length - 1, 0)}`
    : description;

const wantedSlot = () =>
  shown.value === "finished" ? finished : shown.value === "pinned" ? pinned : run;

/** Until the chosen run has a network, the last that had one stands in. */
const chosen = new Signal(/** @type {Run?} */ (null));
derive(chosen, [shown, source, ...Object.values(slots)], () => {
  const candidates = [wantedSlot(), run, finished].map((slot) => slot.value);
  return candidates.find((each) => each?.plan.source === source.value && endOf(each)) ?? null;
});

export const recovering = new Signal(false);
export const recoveryTrouble = new Signal(/** @type {Trouble?} */ (null));
const unrecovered = new Signal(/** @type {Run?} */ (null));
derive(unrecovered, [shown, ...Object.values(slots)], () => {
  const wanted = wantedSlot().value;
  return shown.value !== "opened" && wanted?.state === "stopped" && !endOf(wanted) ? wanted : null;
});
inBackground(
  [unrecovered],
  async ([wanted]) => {
    recovering.set(Boolean(wanted));
    if (wanted) await recover(wantedSlot()).finally(() => recovering.set(false));
  },
  recoveryTrouble,
);

/** @param {Run} given @returns {Outcome} */
function outcomeOf(given) {
  const { network, study } = /** @type {Line} */ (endOf(given));
  const { plan, examples, lines } = given;
  const [origin, file] = [`the run on ${titleOf(given)}`, /** @type {NetworkFile} */ (network)];
  return { origin, source: plan.source, file, study, examples, split: lines[0].split, run: given };
}

inBackground(
  [chosen, inUse, collection],
  async ([given, file]) => {
    if (file) outcome.set(isReader(file.file) ? null : await reopen(file));
    else if (!given || given !== outcome.value?.run) outcome.set(given && outcomeOf(given));
  },
  outcomeTrouble,
);
