// Undo, as a button that says what it would undo, and as the usual keys.

import { all, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { button } from "../../../ui/controls.js";
import { steps, undo } from "../collection/editing.js";
import { showsVectors, source } from "../state/choices.js";

/** @param {Signal<number>} earlier How many steps it should leave alone. */
export function undoButton(earlier = new Signal(0)) {
  const what = html("span");
  const element = button(["Undo", what], undo, { class: "undo", "data-undoes": true });
  const refresh = () => {
    const all = steps.value;
    element.hidden = all.length <= earlier.value;
    what.textContent = `: ${all.at(-1)?.words}`;
    element.title = String(element.textContent);
  };
  for (const signal of [steps, earlier]) signal.watch(refresh);
  return element;
}

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches("[type=text], [type=search], [type=number], textarea");
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey || isTyping) return;
  // In a dialog or on a pad, the keys do what its own button does, and nothing out of sight.
  const within = all("dialog[open]")[0] ?? target.closest(".sketch");
  if (within) all("[data-undoes]:not([hidden])", within)[0]?.click();
  else if (source.value === "own" && !showsVectors.value) undo();
});
