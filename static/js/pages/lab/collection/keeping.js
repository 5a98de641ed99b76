// Asking the browser not to clear the collection.

import { Signal } from "../../../core/signals.js";

/** Whether it has agreed. Over plain HTTP it cannot be asked. */
export const persistent = new Signal(false);
navigator.storage?.persisted().then((agreed) => persistent.set(agreed));

let asked = false;

/** Only once there is something to keep, as Firefox puts the question to its user. */
export function askToKeep() {
  if (!asked) navigator.storage?.persist().then((agreed) => persistent.set(agreed));
  asked = true;
}
