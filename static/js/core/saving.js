// Handing things to the user: downloads and the clipboard.

import { html } from "./dom.js";

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether it worked. @param {string} text */
export function copy(text) {
  // navigator.clipboard is missing over plain HTTP, which is how a laptop serves a room.
  const [focused, box] = [document.activeElement, html("textarea", { readonly: "" }, text)];
  box.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
