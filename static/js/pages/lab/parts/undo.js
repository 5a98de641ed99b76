// Undo, as a button that says what it would undo, and as the usual keys.

import { html } from "../../../core/dom.js";
import { button } from "../../../ui/controls.js";
import { steps, undo } from "../collection/editing.js";
import { source } from "../state/choices.js";

export function undoButton() {
  const what = html("span");
  const element = button(["Undo", what], undo, { class: "undo" });
  steps.watch((all) => {
    element.hidden = !all.length;
    what.textContent = `: ${all.at(-1)?.words}`;
    element.title = String(element.textContent);
  });
  return element;
}

addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches(
    "[type=text], [type=number], textarea",
  );
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey || isTyping) return;
  if (source.value === "own") undo();
});
