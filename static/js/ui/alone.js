// A figure on a page of its own: as large as the window allows, with a link back that keeps its state.

import { moves, stateHash } from "../core/address.js";
import { all } from "../core/dom.js";

/** Widths to lay the figure out at, in pixels, before it is magnified to fit. */
const WIDTHS = [1600, 1440, 1280, 1120, 960, 800];

const [[main], [figure]] = [all("main"), all("live-figure")];
const link = /** @type {HTMLAnchorElement} */ (document.getElementById("in-page"));
const pointBack = () => (link.hash = stateHash(figure.id));
pointBack();
moves.addEventListener("write", pointBack);
link.addEventListener("click", pointBack);

/** How much the page can be magnified as it is now laid out. */
const room = () =>
  Math.min(innerWidth / main.offsetWidth, (innerHeight - 2) / (main.offsetHeight + 1));

/** @param {number} width */
function roomAt(width) {
  main.style.width = `${width}px`;
  return room();
}

let fitted = false;

function fit() {
  main.style.cssText = "";
  // A phone scrolls, and a frame in another page was given the figure's own size.
  fitted = innerWidth >= 900 && window === top && figure.matches(".loaded");
  if (!fitted) return;
  const rooms = WIDTHS.map(roomAt);
  // The widest layout, so that the drawing is large, at which the text is large enough too.
  const enough = Math.min(0.97 * Math.max(...rooms), innerWidth / 1130, innerHeight / 640);
  const best = rooms.findIndex((each) => each >= enough);
  main.style.zoom = String(roomAt(WIDTHS[best]));
}

// It shrinks if the figure grows, and does not swell again, which would move things under the hand.
function keepFitted() {
  if (!fitted) return fit();
  if (figure.querySelector(".sharing, details[open]")) return;
  main.style.zoom = String(Math.min(room(), Number(main.style.zoom)));
}
new ResizeObserver(() => requestAnimationFrame(keepFitted)).observe(figure);
new MutationObserver(keepFitted).observe(figure, { attributeFilter: ["class"] });
addEventListener("resize", fit);
