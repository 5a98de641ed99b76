// Progress and failures of the work that the lab does by itself. Each goes when it stops being true.

import { div, fill, html } from "../../../core/dom.js";
import { whole } from "../../../core/numbers.js";
import { button } from "../../../ui/controls.js";

/** @param {Signal<Trouble?>} trouble */
export function notice(trouble) {
  const element = html("div", { class: "notice", role: "alert" });
  trouble.watch((now) =>
    fill(
      element,
      now && [html("span", {}, now.message), now.retry && button("Try again", now.retry)],
    ),
  );
  return element;
}

/** The parts stay as it advances, so that a press on Stop is not lost. @param {Child[]} actions */
export function progress(...actions) {
  const [label, bar] = [html("span"), html("progress")];
  const element = div("task", html("label", {}, label, bar), actions);
  /** @param {Task?} task */
  function show(task) {
    element.hidden = !task;
    if (!task) return;
    const { words, done, total, unit } = task;
    const [some, all] = [done, total].map((count) => whole(unit ? count / 1e6 : count));
    label.textContent = total > 1 ? `${words}: ${some} of ${all}${unit ? " MB" : ""}` : `${words}…`;
    [bar.max, bar.value] = [total || 1, done];
  }
  return Object.assign(element, { show, hidden: true });
}
