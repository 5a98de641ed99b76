// Pictures on their way into the collection: being read, waiting to be let in, added, or failed.

import { Signal } from "../../../core/signals.js";

/** A signal each, so that one can change without the others being drawn again. */
export const arrivals = new Signal(/** @type {Signal<Arrival>[]} */ ([]));
/** Whether any files are being read. */
export const reading = new Signal(false);

const noteReading = () => {
  const now = arrivals.value.some(({ value }) => value.state === "reading");
  if (now !== reading.value) reading.set(now);
};
arrivals.watch(noteReading);

/** News of earlier additions makes way. @param {Arrival} first */
export function announce(first) {
  const arrival = new Signal(first);
  arrivals.set([...arrivals.value.filter(({ value }) => value.state !== "added"), arrival]);
  arrival.watch(noteReading);
  return arrival;
}

/** @param {Signal<Arrival>} arrival */
export const dismiss = (arrival) => arrivals.set(arrivals.value.filter((each) => each !== arrival));
