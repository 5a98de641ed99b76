// The Photo button, and the line beside a pad that says how the photograph is getting on.

import { html } from "../../../core/dom.js";
import { readPhoto, upload } from "../../../state/photo.js";
import { fileButton } from "../../../ui/controls.js";

export const photoButton = () =>
  fileButton("Photo", { accept: "image/*,.heic,.heif" }, ([file]) => readPhoto(file));

export function photoNote() {
  const note = html("p", { class: "photo-note", role: "status" });
  upload.watch((now) => {
    note.textContent = now?.text ?? "";
    note.classList.toggle("failed", Boolean(now?.failed));
  });
  return note;
}
