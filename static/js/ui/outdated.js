// In a browser that is too old, many figures may work all the same, so the reader can choose to try.

import { all } from "../core/dom.js";
import { keep, recall } from "../core/storage.js";

/** The choice holds for the tab, and the notice stays. @param {() => void} startFigures */
export function offerToTry(startFigures) {
  const [button] = all("#outdated button");
  function start() {
    keep("sessionStorage", "outdated", "trying");
    button.hidden = true;
    document.body.classList.remove("outdated");
    startFigures();
  }
  button.hidden = false;
  button.onclick = start;
  if (recall("sessionStorage", "outdated")) start();
}
