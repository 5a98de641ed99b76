// Choosing a folder, or the nearest thing that a phone can do.

import { html } from "../../../core/dom.js";
import { fileButton } from "../../../ui/controls.js";
import { IMAGES } from "./kind-card.js";

// Before iOS 18.4 an input accepts `webkitdirectory` and then ignores it, so it cannot be asked.
// Only iOS has this property of CSS, and `Iterator` came with 18.4.
const cannot = CSS.supports("-webkit-touch-callout", "none") && !("Iterator" in window);

/**
 * Older Android ignores `webkitdirectory` too. With `multiple` it then offers a choice of files.
 * @param {(files: File[]) => void} take
 */
export const folderButton = (take) =>
  cannot
    ? fileButton("Add pictures", { accept: IMAGES, multiple: "" }, take)
    : fileButton("Add folder", { webkitdirectory: "", multiple: "" }, take);

export const folderHint = () =>
  cannot &&
  html(
    "p",
    { class: "hint" },
    "This browser cannot pick a folder. In Files, press and hold the folder, choose Compress, and add that zip.",
  );
