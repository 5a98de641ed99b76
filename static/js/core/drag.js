// Following one pointer from press to release, even when it leaves the element.

/**
 * `press` may return handlers for the rest of the gesture. Places are shares of the element's size.
 * @param {Element} element
 * @param {(at: Pair, down: PointerEvent) => { move: (path: Pair[]) => void, release?: () => void } | undefined} press
 */
export function drag(element, press) {
  let held = false;
  element.addEventListener("pointerdown", (event) => {
    const down = /** @type {PointerEvent} */ (event);
    const gesture = !held && down.button === 0 && press(place(element, down), down);
    if (!gesture) return;
    held = true;
    // Listening on the window needs no pointer capture, which scripted events cannot have.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    /** @param {PointerEvent} moved */
    const move = (moved) => {
      if (moved.pointerId !== down.pointerId) return;
      const path = moved.getCoalescedEvents?.() ?? [];
      gesture.move((path.length ? path : [moved]).map((step) => place(element, step)));
    };
    /** @param {PointerEvent} ended */
    const end = (ended) => {
      if (ended.pointerId !== down.pointerId) return;
      listening.abort();
      held = false;
      if (ended.type === "pointerup") gesture.release?.();
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}

/** @param {Element} element @param {MouseEvent} event @returns {Pair} */
export function place(element, event) {
  const box = element.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
