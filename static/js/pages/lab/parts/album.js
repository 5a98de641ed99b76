// Every picture of a kind, to choose from, move and delete.

import { div, fill, html } from "../../../core/dom.js";
import { counted } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { button } from "../../../ui/controls.js";
import { oneTabStop } from "../../../ui/table.js";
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
/** Only what was done here is undone here. */
const earlier = new Signal(0);
const chosen = new Signal(/** @type {Set<string>} */ (new Set()));
const [heading, told, holder] = [html("h2", { id: "album-title" }), html("span"), div("album")];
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
  holder,
  whole,
);
document.body.append(dialog);
dialog.onclose = () => fill(holder);

const members = () => collection.value?.pictures.filter((picture) => picture.kind === kind) ?? [];

const others = () => collection.value?.kinds.filter((other) => other !== kind) ?? [];

function drawPictures() {
  if (!dialog.open) return;
  const pictures = members();
  let last = 0;
  const tiles = pictures.map((picture, n) => {
    /** Shift chooses all from the last one pressed. @param {MouseEvent} event */
    const onclick = ({ shiftKey }) => {
      const [ids, adds] = [new Set(chosen.value), !chosen.value.has(picture.id)];
      const span = shiftKey ? pictures.slice(Math.min(last, n), Math.max(last, n) + 1) : [picture];
      for (const { id } of span) ids[adds ? "add" : "delete"](id);
      last = n;
      chosen.set(ids);
    };
    const attributes = { type: "button", title: picture.name, "data-id": picture.id, onclick };
    return html("button", attributes, thumb(picture, picture.name));
  });
  const tiled = html("div", { role: "group", "aria-label": "Its pictures" }, tiles);
  fill(holder, tiled);
  oneTabStop(tiled, getComputedStyle(tiled).gridTemplateColumns.split(" ").length);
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
  if (!dialog.contains(document.activeElement)) (tiles[0] ?? dialog).focus({ preventScroll: true });
}

chosen.watch((ids) => {
  const tiles = holder.querySelectorAll("button");
  for (const tile of tiles) tile.ariaPressed = String(ids.has(String(tile.dataset.id)));
  choosing.querySelector("fieldset")?.toggleAttribute("disabled", !ids.size);
  choosing
    .querySelector("button")
    ?.setAttribute("aria-pressed", String(ids.size > 0 && ids.size === tiles.length));
  const what = ids.size
    ? `${ids.size} chosen.`
    : tiles.length
      ? "Press pictures to move or delete them."
      : "";
  told.textContent = `${counted(tiles.length, "picture")}. ${what}`;
});
holder.addEventListener("keydown", ({ key }) => key === "Delete" && deletePictures(chosen.value));
collection.watch(drawPictures);

/** @param {string} name */
export function openAlbum(name) {
  kind = name;
  earlier.set(steps.value.length);
  chosen.set(new Set());
  dialog.showModal();
  drawPictures();
}
