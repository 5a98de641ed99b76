// The ways to change the current digit from inside a figure.

import { html } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { replaced, undo } from "./digit.js";

/** The name over its picture, which opens a pad. @param {Figure} figure */
export function yourDigit(figure) {
  if (figure.dataset.brief) return "your digit";
  const open = () => figure.attempt(async () => (await import("./drawer.js")).openDrawer());
  return button(["your digit ", html("u", {}, "change")], open, { class: "your-digit" });
}

/** For a figure that the text links to: it appears when the link has replaced the learner's work. */
export function undoLink() {
  const back = button("Undo", undo, { title: "Bring back your digit and your weights" });
  replaced.watch((was) => (back.hidden = !was));
  return back;
}
