// What every page starts.

import { targetOf } from "./core/settings.js";
import { LiveFigure } from "./ui/figure.js";

customElements.define("live-figure", LiveFigure);

// Figures grow as they load, so a link's target is held in view until the reader scrolls or acts.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// After a reload or Back, the browser returns to where the reader was.
const target = arrival?.type === "navigate" ? targetOf(location.hash) : null;
/** @type {number | undefined} */
let heldAt;
const holding = new ResizeObserver(() => {
  if (!target || Math.abs(scrollY - (heldAt ?? scrollY)) > 1) return letGo();
  target.scrollIntoView();
  heldAt = scrollY;
});
function letGo() {
  holding.disconnect();
  document.body.style.overflowAnchor = "";
}
// With the browser's own anchoring off meanwhile, any other scroll must be the reader's.
document.body.style.overflowAnchor = "none";
holding.observe(document.body);
for (const type of ["pointerdown", "keydown", "hashchange"]) addEventListener(type, letGo, true);

// A browser's own Print does not wait for figures that have not loaded, so this one comes first.
const print = async () => (await import("./ui/printing.js")).printWithFigures();
document.querySelector(".print")?.addEventListener("click", print);
addEventListener("beforeprint", async () => (await import("./ui/printing.js")).loadFigures());
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  print();
});
