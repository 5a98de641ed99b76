// Items side by side, a page at a time. Those that are selected can be labelled together.

import { div, fill, html } from "../core/dom.js";
import { counted, range, whole } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { oneTabStop } from "../ui/table.js";
import { tile, tiles } from "./pictures.js";

let forms = 0;

/** Gives some rows a label, old or new. @param {Session} session @param {() => number[]} rows @param {string} action */
export function labelForm(session, rows, action) {
  const known = html("datalist", { id: `kinds${forms++}` });
  const input = html("input", {
    type: "text",
    list: known.id,
    required: "",
    maxlength: 255,
    placeholder: "A label",
    "aria-label": action,
  });
  input.onfocus = () =>
    fill(
      known,
      session.labelled.value.kinds.slice(0, 500).map((value) => html("option", { value })),
    );
  const form = html("form", { class: "labelling" }, input, known, html("button", {}, action));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) session.relabel(rows(), input.value.trim());
    input.value = "";
  };
  return form;
}

/**
 * The selection, or with none every item.
 * @param {Session} session @param {number} pageSize @param {Signal<boolean>} shown
 */
export function grid(session, pageSize, shown) {
  const { selected, labelled } = session;
  const [title, body, foot] = [html("b"), div(), div("spread hint")];
  const clear = button("Clear", () => selected.set(null), { "aria-label": "Clear the selection" });
  const form = labelForm(session, () => selected.value?.rows ?? [], "Label them");
  const element = div("item-grid stack", div("spread", title, clear), form, body, foot);
  let start = 0;
  selected.watch(() => (start = 0));

  /** @param {Space} space */
  function draw(space) {
    element.hidden = !shown.value;
    if (element.hidden) return fill(body);
    const rows = selected.value?.rows ?? byKind(labelled.value);
    const page = rows.slice(start, start + pageSize);
    fill(title, selected.value?.title ?? `All ${counted(rows.length, "item")}`);
    [clear.hidden, form.hidden] = [!selected.value, !selected.value?.rows.length];
    const made = tiles(
      space,
      page.map((row, n) => tile(session, row, `tile${n}`)),
    );
    fill(body, made);
    oneTabStop(made, getComputedStyle(made).gridTemplateColumns.split(" ").length);
    /** @param {string} name @param {number} to */
    const turn = (name, to) =>
      button(
        name,
        () => {
          start = to;
          draw(space);
        },
        { "data-key": name },
      );
    const last = pageSize * Math.floor((rows.length - 1) / pageSize);
    fill(
      foot,
      rows.length > pageSize && [
        turn("Previous", start ? start - pageSize : last),
        `${whole(start + 1)}–${whole(start + page.length)} of ${whole(rows.length)}`,
        turn("Next", start < last ? start + pageSize : 0),
      ],
    );
  }
  session.follow([session.space, labelled, selected, shown], draw);
  return element;
}

/** @param {{ labels: string[], kinds: string[] }} labelled */
function byKind({ labels, kinds }) {
  const places = new Map(kinds.map((kind, n) => [kind, n]));
  const order = labels.map((label) => places.get(label) ?? kinds.length);
  return range(labels.length).sort((a, b) => order[a] - order[b]);
}
