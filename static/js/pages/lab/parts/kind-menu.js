// Choosing a kind to do something with.

import { div, html } from "../../../core/dom.js";
import { button } from "../../../ui/controls.js";

/**
 * No kind is chosen at first. The button acts, as arrow keys change a closed menu's value at once.
 * @param {string} label @param {string} action @param {string[]} kinds @param {(kind: string) => void} act
 */
export function kindMenu(label, action, kinds, act) {
  const options = kinds.map((kind) => html("option", { value: kind }, kind));
  const select = html(
    "select",
    { "aria-label": label },
    html("option", { value: "" }, `${label}…`),
    options,
  );
  const go = button(action, () => act(select.value), { disabled: "" });
  select.onchange = () => (go.disabled = !select.value);
  return kinds.length > 0 && div("kind-menu", select, go);
}
