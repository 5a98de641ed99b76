// What the lab always runs: it fetches the machinery that the pictures need, takes dropped files,
// and tells the style sheet which figures apply.

import { here, moves } from "../../core/address.js";
import { all } from "../../core/dom.js";
import { takeDrops } from "../../core/dropping.js";
import { droppedFiles } from "./collection/dropped.js";
import { collection } from "./collection/store.js";
import { chooseSource, source } from "./state/choices.js";
import { active, model } from "./state/model.js";
import { inUse } from "./state/opened.js";

function fetchWhatIsNeeded() {
  const own = source.value === "own";
  if (own && !collection.value?.pictures.length && !inUse.value) return;
  if (own) import("./state/reader.js").catch(complain);
  if (active.value === "small") import("./state/small.js").catch(complain);
}

/** In See, or in the figure that was opened alone. @param {Error} error */
function complain(error) {
  const figure = /** @type {Figure} */ (all("#training")[0] ?? all("live-figure")[0]);
  figure.attempt(() => Promise.reject(error));
}

function describe() {
  const now = model.value;
  const isMeasured = now?.encoder === "small" && now.score;
  const has = {
    score: now?.score,
    study: isMeasured,
    withheld: isMeasured && now.sets.includes("withheld"),
    shapes: isMeasured && now.source === "shapes",
    recipe: source.value !== "own" || (active.value === "small" && now?.encoder === "small"),
  };
  const names = Object.entries(has).flatMap(([name, is]) => (is ? name : []));
  Object.assign(document.body.dataset, { source: source.value, has: names.join(" ") });
  for (const place of all(".origin")) place.textContent = now?.origin ?? "";
}

for (const signal of [source, active, collection, inUse]) signal.watch(fetchWhatIsNeeded);
for (const signal of [source, active, model]) signal.watch(describe);

// A link to repeating needs something to train, and with no pictures of one's own that is the shapes.
moves.addEventListener("arrive", () => {
  const isEmpty = source.value === "own" && !collection.value?.pictures.length;
  if (isEmpty && document.getElementById(here.at ?? "")?.closest("#luck")) chooseSource("shapes");
});

takeDrops(document.body, (given, { target }) =>
  Promise.all([droppedFiles(given), import("./parts/drops.js")])
    .then(([files, { takeFiles }]) => takeFiles(files, /** @type {Element} */ (target)))
    .catch(complain),
);

// On a phone, the step bar marks the panel that crosses a line a third of the way down the screen.
const crossing = new Map();
const steps = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) crossing.set(`#${target.id}`, isIntersecting);
    const links = all(".steps a");
    const current = links.find((link) => crossing.get(link.getAttribute("href")));
    if (current) for (const link of links) link.ariaCurrent = link === current ? "step" : null;
  },
  { rootMargin: "-33% 0px -66%" },
);
for (const panel of all(".workbench > live-figure")) steps.observe(panel);

// What a drop would go to is outlined.
addEventListener("dragover", ({ target }) => {
  const over = /** @type {Element} */ (target).closest?.(".kind, #new-picture");
  for (const part of all(".kind, #new-picture"))
    part.classList.toggle("dragged-over", part === over);
});
