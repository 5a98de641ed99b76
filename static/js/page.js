// What every page starts.

import { LiveFigure } from "./ui/figure.js";
import { keepPlace } from "./ui/place.js";

keepPlace();
const startFigures = () => customElements.define("live-figure", LiveFigure);
if (!document.body.matches(".outdated")) startFigures();
else import("./ui/outdated.js").then(({ offerToTry }) => offerToTry(startFigures));

// A browser's own Print does not wait for figures that have not loaded, so this one comes first.
const printing = () => import("./ui/printing.js");
const print = async () => (await printing()).withEveryFigure(() => window.print());
document.querySelector(".print")?.addEventListener("click", print);
addEventListener("beforeprint", async () => {
  if (!document.body.hasAttribute("data-printing")) (await printing()).withEveryFigure();
});
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  print();
});
