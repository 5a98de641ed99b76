// New labels, and answers to “Look twice”. The browser keeps them under the items' own keys, so
// they come back with those items: after a reload, in a page saved again, or when a cell is rerun.

import { Signal } from "../core/signals.js";
import { keep, recall } from "../core/storage.js";

/** @returns {Edits} */
const stored = () => recall("localStorage", "edits") ?? {};

export const edits = new Signal(stored());
/** False once the browser has refused to keep one. */
export const areKept = new Signal(true);
addEventListener("storage", ({ key }) => key?.endsWith(":edits") && edits.set(stored()));

/** @param {Edits} change */
let store = (change) => {
  keep("localStorage", "edits", { ...stored(), ...change });
  const kept = stored();
  if (Object.keys(change).some((key) => kept[key] !== change[key])) areKept.set(false);
};

/** The first that there is. @param {string[]} keys */
export const editAt = (keys) => keys.map((key) => edits.value[key]).find((at) => at !== undefined);

/** @param {Edits} change An undefined value takes an edit back. */
export function edit(change) {
  edits.set({ ...edits.value, ...change });
  store(change);
}

/** A notebook's frame may store nothing, so its page does: see KEEPING in exploring/page.py. */
export function keepInNotebook() {
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent || !port) return;
    edits.set(data ?? {});
    store = (change) => port.postMessage(change);
    port.onmessage = () => areKept.set(false);
  });
}

/** The same items have new keys, having gained names or pictures. @param {string[]} old @param {string[]} keys */
export function carryOver(old, keys) {
  const renamed = new Map(old.map((key, row) => [key, keys[row]]));
  /** @param {string} start One item's key, or a pair's. */
  const moved = (start) => start.replace(/\S+/g, (key) => renamed.get(key) ?? key);
  const entries = Object.entries(edits.value);
  edit(Object.fromEntries(entries.map(([key, value]) => [key.replace(/^[^=]+/, moved), value])));
}
