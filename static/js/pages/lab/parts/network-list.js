// Choosing among the runs and an opened file. Try and all the figures below follow the choice.

import { fill, html } from "../../../core/dom.js";
import { percent } from "../../../core/numbers.js";
import { chooseSource, encoder, shown, source } from "../state/choices.js";
import { active } from "../state/model.js";
import { inUse, opened } from "../state/opened.js";
import { recovering, titleOf } from "../state/outcome.js";
import { endOf, slots } from "../state/runs.js";
import { changes } from "./changes.js";

/** @typedef {{ name: typeof shown.value, title: string, about: string, from: Source, chosen: boolean }} Row */

const RUNS = /** @type {const} */ ([
  ["run", "This run"],
  ["finished", "The last finished run"],
  ["pinned", "The pinned run"],
]);

/** @returns {Row[]} */
function rows() {
  const [file, isSmall] = [opened.value, active.value === "small"];
  /** @type {Row[]} */
  const runs = (isSmall ? RUNS : []).flatMap(([name, title]) => {
    const run = slots[name].value;
    if (!run || !(endOf(run) || run.state === "stopped")) return [];
    const chosen = shown.value === name && run.plan.source === source.value;
    const last = run.lines.findLast((line) => line.points);
    const waiting = chosen && recovering.value && "training it again to that epoch…";
    const about = [titleOf(run), last && percent(last.accuracy), waiting].filter(Boolean);
    return { name, title, about: about.join(" · "), from: run.plan.source, chosen };
  });
  if (!file) return runs;
  const chosen = Boolean(inUse.value);
  if (!runs.some(({ name }) => name === "run"))
    runs.unshift({
      name: "run",
      title: "Trained here",
      about: "",
      from: source.value,
      chosen: shown.value === "run",
    });
  return [
    ...runs,
    { name: "opened", title: "Opened", about: file.name, from: file.source, chosen },
  ];
}

/** @param {Row} given */
function row({ name, title, about, from, chosen }) {
  function onchange() {
    chooseSource(from);
    shown.set(name);
    const isRun = name !== "opened" && about;
    if (isRun && active.value !== "small") encoder.set("small");
  }
  const checked = chosen ? "" : null;
  const input = html("input", {
    type: "radio",
    name: "network",
    checked,
    "data-key": name,
    onchange,
  });
  return html("label", {}, input, html("span", {}, html("b", {}, title), " ", about));
}

export function networkList() {
  const [element, changed] = [html("fieldset", { class: "networks" }), changes()];
  function draw() {
    const all = rows();
    element.hidden = all.length < 2 && !recovering.value;
    // A training sets its run at every epoch, and a row must outlast a press.
    if (changed(all))
      fill(element, html("legend", {}, "The network to try, measure and save"), all.map(row));
  }
  for (const signal of [shown, source, active, opened, inUse, recovering, ...Object.values(slots)])
    signal.watch(draw);
  return element;
}
