// The viewer in a file of its own, which is also what a notebook shows. Its data is in the page.

import { html } from "../core/dom.js";
import { Signal } from "../core/signals.js";
import { keep, recall } from "../core/storage.js";
import { WHOLE_MAP } from "../draw/flat-map.js";
import { merged, NO_EDITS, Session } from "./session.js";
import { viewer } from "./viewer.js";

const key = `explored:${document.body.dataset.key}`;
const edits = new Signal(/** @type {Edits} */ (recall("localStorage", key) ?? NO_EDITS));
edits.watch((now) => keep("localStorage", key, now === NO_EDITS ? null : now));

const session = new Session({
  view: new Signal(/** @type {ViewName} */ ("sphere")),
  angles: new Signal([0.5, 0.35]),
  camera: new Signal(WHOLE_MAP),
  edits,
});
document.querySelector("main")?.append(html("figure", { class: "wide" }, viewer(session, "h1")));
/** @type {ExploredLine[]} */
const lines = JSON.parse(String(document.getElementById("lines")?.textContent));
session.open(/** @type {Space} */ (lines.reduce(merged, /** @type {Space?} */ (null))));
