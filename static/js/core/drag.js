// Following one pointer from press to release, even when it leaves the element.

import { clamp } from "./numbers.js";

const PALM = 1000; // milliseconds after a pen lifts in which a touch is the hand that holds it

/**
 * @typedef {object} Gesture
 * @property {(path: Pair[]) => void} move
 * @property {() => void} [release]
 * @property {() => void} [cancel] In place of `release`, when the browser takes the pointer away.
 * @property {() => void} [retract] Takes back a touch that turned out to be a resting palm.
 */

/**
 * `press` may return handlers for the rest of the gesture. Places are shares of the element's size.
 * @param {Element} element @param {(at: Pair, down: PointerEvent) => Gesture | undefined} press
 */
export function drag(element, press) {
  /** @type {{ type: string, gesture: Gesture, stop: () => void }?} */
  let held = null;
  let penLifted = -PALM;
  element.addEventListener("pointerdown", (event) => {
    const down = /** @type {PointerEvent} */ (event);
    const type = down.pointerType;
    if (type === "touch" && performance.now() - penLifted < PALM) return;
    if (type === "pen" && held?.type === "touch") {
      held.gesture.retract?.();
      held.stop();
    }
    const gesture = !held && down.button === 0 && press(place(element, down), down);
    if (!gesture) return;
    // Listening on the window needs no pointer capture, which scripted events cannot have.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const stop = () => {
      listening.abort();
      held = null;
    };
    held = { type, gesture, stop };
    /** @param {PointerEvent} moved */
    const move = (moved) => {
      if (moved.pointerId !== down.pointerId) return;
      const path = moved.getCoalescedEvents?.() ?? [];
      gesture.move((path.length ? path : [moved]).map((step) => place(element, step)));
    };
    /** @param {PointerEvent} ended */
    const end = (ended) => {
      if (ended.pointerId !== down.pointerId) return;
      stop();
      if (type === "pen") penLifted = performance.now();
      if (ended.type === "pointerup") gesture.release?.();
      else gesture.cancel?.();
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}

/** @param {Element} element @param {MouseEvent} event @returns {Pair} */
export function place(element, event) {
  const box = element.getBoundingClientRect();
  // A figure opened alone is magnified, which a browser without `currentCSSZoom` leaves out of boxes.
  const zoom = element.currentCSSZoom ? 1 : Number(element.closest("main")?.style.zoom || 1);
  const [x, y] = [event.clientX / zoom, event.clientY / zoom];
  return [(x - box.left) / box.width, (y - box.top) / box.height];
}

/** @type {Record<string, Pair>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Make an element work by keyboard too.
 * @param {HTMLElement} element @param {string} label @param {string} help
 * @param {(step: Pair) => void} arrow @param {Record<string, () => void>} keys
 */
export function keyboard(element, label, help, arrow, keys = {}) {
  element.tabIndex = 0;
  element.setAttribute("role", "application");
  element.setAttribute("aria-label", label);
  element.setAttribute("aria-description", help);
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!(step || keys[event.key]) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (step) arrow(step);
    else keys[event.key]();
  });
}

/** The cell of a square that is nearest to a column and a row. @param {number} side @param {number} x @param {number} y */
export const cellAt = (side, x, y) =>
  side * clamp(Math.floor(y), 0, side - 1) + clamp(Math.floor(x), 0, side - 1);
