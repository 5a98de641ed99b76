// Choosing among the runs and an opened file. Try and all the figures below follow the choice.

import { fill, html } from "../../../core/dom.js";
import { percent } from "../../../core/numbers.js";
import { chooseSource, encoder, shown, source } from "../state/choices.js";
import { active } from "../state/model.js";
import { inUse, opened } from "../state/opened.js";
import { recovering, titleOf } from "../state/outcome.js";
import { endOf, slots } from "../state/runs.js";

const WORDS = { run: "This run", finished: "The last finished run", pinned: "The pinned run" };

export function networkList() {
  const element = html("fieldset", { class: "networks" });
  /** @param {string} name @param {Child} title @param {Child} about @param {Source} from @param {boolean} checked */
  function row(name, title, about, from, checked) {
    const onchange = () => {
      chooseSource(from);
      shown.set(name);
      if (from === "own" && title !== "Trained here" && name !== "opened" && active.value !== "small") encoder.set("small");
    };
    const attributes = { type: "radio", name: "network", checked: checked ? "" : null, "data-key": name, onchange };
    return html("label", {}, html("input", attributes), html("span", {}, html("b", {}, title), " ", about));
  }

  let drawn = "";
  function draw() {
    const isSmall = active.value === "small" && !inUse.value;
    const runs = Object.entries(slots).flatMap(([name, { value: run }]) => {
      const isChosen = shown.value === name && isSmall && run?.plan.source === source.value;
      if (!run || !(endOf(run) || run.state === "stopped") || (!isSmall && !inUse.value)) return [];
      const accuracy = run.lines.findLast((line) => line.points)?.accuracy;
      const state = isChosen && recovering.value ? " · training it again to that epoch…" : "";
      const about = `${titleOf(run)}${accuracy === undefined ? "" : ` · ${percent(accuracy)}`}${state}`;
      return [/** @type {const} */ ([name, WORDS[/** @type {keyof WORDS} */ (name)], about, run.plan.source, isChosen])];
    });
    const file = opened.value;
    const rows = [
      ...runs,
      ...(file && !runs.some(([name]) => name === "run")
        ? [/** @type {const} */ (["run", "Trained here", "", source.value, !inUse.value])]
        : []),
      ...(file ? [/** @type {const} */ (["opened", "Opened", file.name, file.source, Boolean(inUse.value)])] : []),
    ];
    element.hidden = rows.length < 2 && !recovering.value;
    // A training sets its run at every epoch, and a row must outlast a press.
    if (drawn === (drawn = JSON.stringify(rows))) return;
    fill(element, html("legend", {}, "The network to try, measure and save"), rows.map((each) => row(...each)));
  }
  for (const signal of [shown, source, active, opened, inUse, recovering, ...Object.values(slots)]) signal.watch(draw);
  return element;
}
