// The viewer in a file of its own, which is also what a notebook shows. Its data is in the page.

import { all, div, html } from "../core/dom.js";
import { takeDrops } from "../core/dropping.js";
import { Signal } from "../core/signals.js";
import { WHOLE_MAP } from "../draw/flat-map.js";
import { downloads } from "./downloads.js";
import { keepInNotebook } from "./edits.js";
import { Exploration, merged } from "./exploration.js";
import { heading } from "./heading.js";
import { invitation, neighbours } from "./neighbours.js";
import { review, undoing } from "./review.js";
import { scoring } from "./scoring.js";
import { viewerParts } from "./viewer.js";
import { faceTheKinds, sphereView } from "./views.js";

const ELSEWHERE =
  "A saved page cannot read a new picture by itself. Run the explore command again with --search, " +
  'and leave it running. In Python: space.search("new.jpg").';

/** @type {ExploredLine[]} */
const lines = JSON.parse(String(document.getElementById("lines")?.textContent));
const space = /** @type {Space} */ (lines.reduce(merged, /** @type {Space?} */ (null)));
/** Where the command that wrote this page answers, while it runs. */
const { searchAt } = document.body.dataset;
let latest = 0;

/** @param {File} file */
async function search(file) {
  const [turn, body] = [++latest, new FormData()];
  body.append("file", file);
  const response = await fetch(String(searchAt), { method: "POST", body }).catch(() => null);
  const answer = await response?.json();
  if (turn !== latest) return;
  if (!response?.ok) throw new Error(answer?.detail ?? ELSEWHERE);
  exploration.chosen.set(-1);
  exploration.selected.set(null);
  exploration.found.set({ ...answer, row: -1, name: file.name });
}

const exploration = new Exploration({
  view: new Signal(/** @type {ViewName} */ ("sphere")),
  angles: new Signal([0.5, 0.35]),
  camera: new Signal(WHOLE_MAP),
  search: space.encoder ? (searchAt ? search : ELSEWHERE) : undefined,
});
const parts = viewerParts(exploration, sphereView(exploration));
/** @param {string} title @param {Child[]} content */
const card = (title, ...content) => div("finding stack", html("h2", {}, title), content);
const viewer = div(
  "explorer",
  heading(exploration, "h1"),
  div("looking stack", parts.bar, parts.scene, parts.keeps, parts.legend),
  div(
    "findings stack",
    invitation(exploration),
    parts.selection,
    neighbours(exploration),
    card("Does it work?", scoring(exploration)),
    card("Look twice", review(exploration)),
    downloads(exploration),
    undoing(exploration),
  ),
);
all("main")[0].append(html("figure", { class: "wide" }, viewer));
takeDrops(document.body, ({ files }) => parts.searchBy(files[0]));
keepInNotebook();
exploration.open(space);
faceTheKinds(exploration);
