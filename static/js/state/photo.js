// A photograph of a digit on its way to becoming the current digit. Importing this makes the
// whole page take one that is dropped or pasted.

import { send } from "../core/api.js";
import { takeDrops } from "../core/dropping.js";
import { Signal } from "../core/signals.js";
import { changeDigit, source } from "./digit.js";

/** What to say about the photograph, if anything. @type {Signal<{ text: string, failed?: boolean }?>} */
export const upload = new Signal(null);

let sending = new AbortController();

// The newest input wins: another digit calls off the upload, and ends any complaint about it.
source.watch(() => {
  sending.abort();
  if (upload.value) upload.set(null);
});

/** @param {File} file */
export async function readPhoto(file) {
  sending.abort();
  sending = new AbortController();
  const { signal } = sending;
  upload.set({ text: "Looking for the digit in your photo…" });
  const form = new FormData();
  form.append("file", file);
  try {
    const { bitmap } = await (await send("digits/from-image", form, signal)).json();
    if (!signal.aborted) changeDigit({ bitmap: bitmap.flat() });
  } catch (error) {
    if (!signal.aborted) upload.set({ text: /** @type {Error} */ (error).message, failed: true });
  }
}

takeDrops(document.body, ({ files }) => readPhoto(files[0]));
