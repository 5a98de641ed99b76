// A pad, and its buttons, for changing the current digit.

import { html } from "../core/dom.js";
import { pixels } from "../draw/pixels.js";
import { button, fileButton } from "../ui/controls.js";
import { pad } from "../ui/pad/pad.js";
import { changeDigit, digit, draw, source, undo } from "./digit.js";
import { readPhoto, upload } from "./photo.js";

/** `note` says how a photograph is getting on, and belongs beside the pad. @param {string} [label] */
export function digitPad(label) {
  const [board, picture] = [pad(draw, label), pixels()];
  function show() {
    const given = source.value;
    if ("strokes" in given) return board.show(given.strokes);
    // A supplied digit shows only once it has arrived, so that an older one never stands in for it.
    const arrived = "example" in given && given.example === digit.value?.example;
    const bitmap = "bitmap" in given ? given.bitmap : arrived && digit.value?.bitmap;
    board.show([], bitmap ? picture.show(bitmap) : undefined);
  }
  source.watch(show);
  digit.watch(() => "example" in source.value && show());

  const note = html("p", { class: "photo-note", role: "status" });
  upload.watch((now) => {
    note.textContent = now?.text ?? "";
    note.classList.toggle("failed", Boolean(now?.failed));
  });
  return {
    board,
    note,
    undo: button("Undo", undo),
    clear: button("Clear", () => changeDigit({ strokes: [] })),
    photo: fileButton("Photo", { accept: "image/*,.heic,.heif" }, ([file]) => readPhoto(file)),
  };
}
