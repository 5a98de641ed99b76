// The picture that is being tried, and the network's answer. It never enters the address.

import { number } from "../../../core/settings.js";
import { job, Signal } from "../../../core/signals.js";
import { keep, recall } from "../../../core/storage.js";
import { collection } from "../collection/store.js";
import { source } from "./choices.js";
import { model } from "./model.js";

/** "live" while the camera is giving the answers. The tab keeps any other, so a reload loses nothing. */
export const tried = new Signal(
  /** @type {Tried | "live" | null} */ (recall("sessionStorage", "tried")),
);
/** A shape or a digit, by its place among the network's own. That much can be in a link. */
export const place = number("new-picture", -1, -1, 99_999);
tried.watch((now) => keep("sessionStorage", "tried", now === "live" ? null : now));

/** @param {Tried | "live" | null} next */
export function tryOut(next) {
  place.set(-1);
  tried.set(next);
}

// A photograph is no question for a network of shapes.
let from = source.value;
source.watch((now) => {
  if (now !== from && tried.value !== "live") tried.set(null);
  from = now;
});

/** @param {Tried | "live" | null} subject */
export function isDeleted(subject) {
  const id = subject && subject !== "live" && "picture" in subject && subject.picture.id;
  return Boolean(id && collection.value?.pictures.every((picture) => picture.id !== id));
}
collection.watch(() => isDeleted(tried.value) && tried.set(null));

/** One of the network's own pictures. @param {Item} picture */
export function tryItem(picture) {
  const index = model.value?.items.findIndex(({ id }) => id === picture.id) ?? -1;
  if (model.value?.source === "own" || index < 0) return tryOut({ picture });
  tryOut(null);
  place.set(index);
}

/** With nothing to try, the first picture that was tested. @param {Model} now @returns {Tried?} */
function example({ items, named }) {
  const first = Math.max(named.findIndex(Boolean), 0);
  const picture = (source.value !== "own" && items[place.value]) || items[first];
  return picture ? { picture } : null;
}

/** @type {Job<Answer?>} */
export const answer = job([model, tried, place], async ([now, given]) => {
  if (!now?.file) return null;
  if (given === "live") return answer.value?.model === now ? (answer.value ?? null) : null;
  const subject = (place.value < 0 && given) || example(now);
  if (!subject || ("strokes" in subject && !subject.strokes.length)) return null;
  return { ...(await now.read(subject)), model: now, tried: subject };
});
answer.wanted = () => true; // the sphere shows it too
answer.wake();
