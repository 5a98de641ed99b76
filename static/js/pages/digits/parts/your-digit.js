// The name over the current digit in a figure, which opens a pad for changing it.

import { html } from "../../../core/dom.js";
import { button } from "../../../ui/controls.js";

/** @param {Figure} figure */
export function yourDigit(figure) {
  if (figure.dataset.brief) return "your digit";
  const open = () => figure.attempt(async () => (await import("./drawer.js")).openDrawer());
  return button(["your digit ", html("u", {}, "change")], open, { class: "your-digit" });
}
