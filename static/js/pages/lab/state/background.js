// Work that goes on whichever figures are on screen.

import { job } from "../../../core/signals.js";

/**
 * @template {unknown[]} T
 * @template R
 * @param {Signals<T>} inputs @param {(values: Values<T>, ask: CallApi) => R | Promise<R>} work
 * @param {Signal<Trouble?>} [trouble] Told of a failure, until the work next succeeds.
 */
export function inBackground(inputs, work, trouble) {
  /** @type {Job<R>} */
  const running = job(inputs, async (values, ask) => {
    try {
      const result = await work(values, ask);
      if (trouble?.value) trouble.set(null);
      return result;
    } catch (error) {
      trouble?.set({ message: /** @type {Error} */ (error).message, retry });
      throw error;
    }
  });
  function retry() {
    running.stale = true;
    running.wake();
  }
  running.wanted = () => true;
  addEventListener("online", () => running.failure && retry());
  queueMicrotask(() => running.wake());
  return running;
}

/** A figure's job that goes on even while the figure is off screen. @param {Job<any>} followed */
export function keepUp(followed) {
  followed.wanted = () => true;
}

/**
 * Keep `target` at what `compute` gives. It is set only when that changes.
 * @template T
 * @param {Signal<T>} target @param {Signal<any>[]} inputs @param {() => T} compute
 */
export function derive(target, inputs, compute) {
  const refresh = () => {
    const next = compute();
    if (next !== target.value) target.set(next);
  };
  for (const input of inputs) input.watch(refresh);
}
