// Keeps the reader's place: at a link's target, or where they were before a reload or Back.

import { here, moves } from "../core/address.js";
import { all } from "../core/dom.js";
import { keep, recall } from "../core/storage.js";

const MARGIN = 12; // pixels above a link's target
// Figures change height as they load, so a place is a block of the page and not a distance down it.
const blocks = all("main :is(h1, h2, h3, live-figure, section > *, main > *):not(section, .wide)");

/** @type {(() => void)?} */
let returnToPlace = null;
const growth = new ResizeObserver(() => returnToPlace?.());

/** Keep `block` this far down the screen until the reader scrolls or acts. @param {Element} block */
function hold(block, top = MARGIN) {
  let heldAt = Number.NaN;
  // With the browser's own anchoring off meanwhile, any other scroll must be the reader's.
  document.body.style.overflowAnchor = "none";
  returnToPlace = () => {
    const lowest = document.documentElement.scrollHeight - innerHeight;
    if (Math.abs(scrollY - Math.min(heldAt, lowest)) > 1) return letGo();
    scrollBy(0, block.getBoundingClientRect().top - top);
    heldAt = scrollY;
  };
  returnToPlace();
}

function letGo() {
  returnToPlace = null;
  document.body.style.overflowAnchor = "";
}

/** A figure would give away the guess before it, so a link lands on that. @param {Element} target */
function landing(target) {
  let before = target.matches("live-figure") ? target.previousElementSibling : null;
  while (before?.matches("p")) before = before.previousElementSibling;
  return before?.matches(".guess:not(:has(:checked))") ? before : target;
}

/** @param {boolean} moved Whether the page was already open. */
function arrive(moved) {
  const target = document.getElementById(here.at ?? "");
  target?.closest("details")?.setAttribute("open", "");
  const [block, top] = recall("sessionStorage", `place:${here.entry}`) ?? [];
  letGo();
  if (blocks[block]?.offsetParent) hold(blocks[block], top);
  else if (target && !target.matches(".chapter")) hold(landing(target));
  else if (moved) scrollTo(0, 0);
  if (!moved || !target) return;
  // The keyboard and screen readers go on from the new place.
  const start = /** @type {HTMLElement} */ (target.querySelector("h2") ?? landing(target));
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

function notePlace() {
  const block = blocks.findIndex(
    (each) => each.offsetParent && each.getBoundingClientRect().bottom > 0,
  );
  const place = [block, blocks[block]?.getBoundingClientRect().top];
  keep("sessionStorage", `place:${here.entry}`, place);
}

export function keepPlace() {
  history.scrollRestoration = "manual";
  arrive(false);
  growth.observe(document.body);
  moves.addEventListener("arrive", () => arrive(true));
  moves.addEventListener("leave", notePlace);
  addEventListener("pagehide", notePlace);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, letGo, true);
}
