// What every page starts.

import { LiveFigure } from "./lib/figure.js";
import { target } from "./lib/settings.js";

customElements.define("live-figure", LiveFigure);

// Figures grow as they load, so a link's target is held in view until the reader takes over.
const holding = new ResizeObserver(() => target()?.scrollIntoView());
holding.observe(document.body);
setTimeout(() => holding.disconnect(), 4000);
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => holding.disconnect(), { once: true, capture: true });
}

// A browser's own Print does not wait for figures that have not loaded, so this one comes first.
const print = async () => (await import("./lib/printing.js")).printWithFigures();
document.querySelector(".print")?.addEventListener("click", print);
addEventListener("beforeprint", async () => (await import("./lib/printing.js")).loadFigures());
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  print();
});
