// Items side by side, a page at a time. Those that are selected can be labelled together.

import { div, fill, html } from "../core/dom.js";
import { counted, range, whole } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { gallery } from "../ui/gallery.js";
import { kindTag, tile } from "./pictures.js";

const MOST_TALLIED = 5; // kinds
let forms = 0;

/** Gives some rows a label, old or new. @param {Exploration} exploration @param {() => number[]} rows @param {string} name */
export function labelForm(exploration, rows, name) {
  const known = html("datalist", { id: `kinds${forms++}` });
  const input = html("input", {
    type: "text",
    list: known.id,
    required: "",
    maxlength: 255,
    placeholder: name,
    "aria-label": name,
  });
  const submit = html("button", {}, "Relabel");
  input.onfocus = () =>
    fill(
      known,
      exploration.labelled.value.kinds.slice(0, 500).map((value) => html("option", { value })),
    );
  const form = html("form", { class: "labelling" }, input, known, submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) exploration.relabel(rows(), input.value.trim());
    input.value = "";
  };
  return Object.assign(form, { submitter: submit });
}

/**
 * The selection, or with none every item.
 * @param {Exploration} exploration @param {number} pageSize @param {Signal<boolean>} shown
 */
export function grid(exploration, pageSize, shown) {
  const { selected, labelled } = exploration;
  const [title, wall] = [html("b"), gallery("Items", pageSize)];
  const clear = button("Deselect", () => selected.set(null));
  const form = labelForm(exploration, () => selected.value?.rows ?? [], "New label for them all");
  const element = div("item-grid stack", div("spread", title, clear), wall, form);
  selected.watch(wall.rewind);

  /** @param {Space} space */
  function draw(space) {
    element.hidden = !shown.value;
    if (element.hidden) return wall.show([], () => []);
    const { labels } = labelled.value;
    const all = selected.value?.rows ?? range(labels.length);
    const found = groups(labels, all);
    // A region's pictures are in no order of their own, as a search's are.
    const rows =
      !selected.value || selected.value.outline ? found.flatMap(([, some]) => some) : all;
    fill(title, selected.value?.title ?? `All ${exploration.counted(rows.length)}, kind by kind`);
    fill(form.submitter, `Label all ${whole(rows.length)}`);
    [clear.hidden, form.hidden] = [!selected.value, !selected.value?.rows.length];
    wall.classList.toggle("named", !space.thumbnails);
    wall.show(rows, (page) => {
      const onPage = new Set(page.map((row) => labels[row]));
      const kinds = found.filter(([kind]) => selected.value || onPage.has(kind));
      fill(wall.caption, div("hint tally", tally(exploration, kinds)));
      return page.map((row, n) => tile(exploration, row, `tile${n}`));
    });
  }
  exploration.follow([exploration.space, labelled, selected, shown], draw);
  return element;
}

/** The rows of each kind, the commonest kind first. @param {string[]} labels @param {number[]} rows */
function groups(labels, rows) {
  /** @type {Map<string, number[]>} */
  const found = new Map();
  for (const row of rows) found.get(labels[row])?.push(row) ?? found.set(labels[row], [row]);
  return [...found].sort((a, b) => b[1].length - a[1].length);
}

/** @param {Exploration} exploration @param {[string, number[]][]} kinds */
function tally(exploration, kinds) {
  if (!exploration.labelled.value.kinds.length) return [];
  const some = kinds.slice(0, MOST_TALLIED);
  return [
    some.map(([kind, rows]) =>
      html("span", {}, kindTag(exploration, kind), ` (${whole(rows.length)})`),
    ),
    kinds.length > some.length && `and ${counted(kinds.length - some.length, "more kind")}`,
  ];
}
