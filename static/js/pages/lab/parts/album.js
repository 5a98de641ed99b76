// Every picture of a kind, to choose from, move and delete.

import { all, div, fill, html } from "../../../core/dom.js";
import { counted } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { button } from "../../../ui/controls.js";
import { gallery } from "../../../ui/gallery.js";
import {
  deleteKind,
  deletePictures,
  movePictures,
  renameKind,
  steps,
} from "../collection/editing.js";
import { collection } from "../collection/store.js";
import { kindMenu } from "./kind-menu.js";
import { thumb } from "./thumb.js";
import { undoButton } from "./undo.js";

let kind = "";
/** The picture last pressed, from which Shift chooses. */
let anchor = "";
/** Only what was done here is undone here. */
const earlier = new Signal(0);
const chosen = new Signal(/** @type {Set<string>} */ (new Set()));
const [heading, told] = [html("h2", { id: "album-title" }), html("span")];
const wall = gallery("Its pictures", 300);
wall.classList.add("album");
const [choosing, whole] = [div("controls"), div("controls")];
/** @type {HTMLDialogElement} */
const dialog = html(
  "dialog",
  { class: "album-dialog", "aria-labelledby": heading.id },
  div(
    "spread",
    heading,
    button("Done", () => dialog.close(), { class: "primary" }),
  ),
  div("spread", html("p", { class: "hint", role: "status" }, told), undoButton(earlier)),
  choosing,
  wall,
  whole,
);
document.body.append(dialog);
dialog.onclose = () => wall.show([], () => []);

const members = () => collection.value?.pictures.filter((picture) => picture.kind === kind) ?? [];

const others = () => collection.value?.kinds.filter((other) => other !== kind) ?? [];

/** @param {string} id @param {boolean} isRange */
function press(id, isRange) {
  const ids = members().map((picture) => picture.id);
  const ends = [Math.max(ids.indexOf(anchor), 0), ids.indexOf(id)];
  const pressed = isRange ? ids.slice(Math.min(...ends), Math.max(...ends) + 1) : [id];
  const now = new Set(chosen.value);
  for (const each of pressed) now[chosen.value.has(id) ? "delete" : "add"](each);
  anchor = id;
  chosen.set(now);
}

/** @param {Item} picture */
const tile = (picture) =>
  html(
    "button",
    {
      type: "button",
      class: "thumbnail",
      title: picture.name,
      "data-id": picture.id,
      "aria-pressed": chosen.value.has(picture.id),
      onclick: (/** @type {MouseEvent} */ { shiftKey }) => press(picture.id, shiftKey),
    },
    thumb(picture, picture.name),
  );

function drawPictures() {
  if (!dialog.open) return;
  const pictures = members();
  wall.show(pictures, (page) => page.map(tile));
  fill(heading, kind || "No kind");
  /** @param {Promise<void>} change */
  const closeAfter = (change) => change.then(() => dialog.close());
  fill(
    whole,
    kind &&
      kindMenu("Merge into", "Merge", others(), (other) => closeAfter(renameKind(kind, other))),
    button("Delete this kind", () => closeAfter(deleteKind(kind))),
  );
  const moving = kindMenu("Move to", "Move", others(), (other) =>
    movePictures(chosen.value, other),
  );
  const ids = pictures.map(({ id }) => id);
  fill(
    choosing,
    button("Choose all", () => chosen.set(new Set(chosen.value.size < ids.length ? ids : [])), {
      "data-key": "all",
    }),
    html(
      "fieldset",
      { class: "controls" },
      moving,
      button("Delete", () => deletePictures(chosen.value)),
    ),
  );
  chosen.set(new Set(ids.filter((id) => chosen.value.has(id))));
  // What had the keyboard's focus may have just gone.
  if (!dialog.contains(document.activeElement))
    (all(".thumbnail", wall)[0] ?? dialog).focus({ preventScroll: true });
}

chosen.watch((ids) => {
  const count = members().length;
  for (const each of all(".thumbnail", wall))
    each.ariaPressed = String(ids.has(String(each.dataset.id)));
  choosing.querySelector("fieldset")?.toggleAttribute("disabled", !ids.size);
  choosing
    .querySelector("button")
    ?.setAttribute("aria-pressed", String(ids.size > 0 && ids.size === count));
  const what = ids.size
    ? `${ids.size} chosen.`
    : count
      ? "Press pictures to move or delete them."
      : "";
  told.textContent = `${counted(count, "picture")}. ${what}`;
});
wall.addEventListener("keydown", ({ key }) => key === "Delete" && deletePictures(chosen.value));
collection.watch(drawPictures);

/** @param {string} name */
export function openAlbum(name) {
  [kind, anchor] = [name, ""];
  wall.rewind();
  earlier.set(steps.value.length);
  chosen.set(new Set());
  dialog.showModal();
  drawPictures();
}
