// Values that change, and jobs that follow them.

import { ask } from "./api.js";

/** Fires "started" whenever a job begins, and "settled" when it ends, well or badly. */
export const jobs = new EventTarget();

/** @template T */
export class Signal {
  /** @type {Set<Job<any>>} */
  followers = new Set();
  /** @type {((value: any) => void)[]} */
  #watchers = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const watcher of this.#watchers) watcher(value);
    for (const job of this.followers) job.stale = true;
    for (const job of this.followers) job.wake(this);
  }

  /** Call `watcher` now and at every change. @param {(value: T) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.value);
  }
}

/**
 * Work that is done again when its inputs change, and only while a figure on screen needs it.
 * One run is in flight at a time and the next takes the newest inputs, so answers never cross.
 * @template T
 * @extends {Signal<T | undefined>}
 */
export class Job extends Signal {
  stale = true;
  busy = false;
  /** When the latest run began. */
  began = 0;
  /** @type {Error?} */
  failure = null;
  /** The requests behind the present value. @type {Call[]} */
  calls = [];
  /** @type {() => boolean} */
  wanted = () => [...this.followers].some((job) => job.wanted());

  /** @param {Signal<any>[]} inputs @param {(values: any, ask: CallApi) => T | Promise<T>} work */
  constructor(inputs, work) {
    super(undefined);
    this.inputs = inputs;
    this.work = work;
    for (const input of inputs) input.followers.add(this);
  }

  /** This job and all that it waits on. @returns {Job<any>[]} */
  chain() {
    return [this, ...this.inputs.flatMap((input) => (input instanceof Job ? input.chain() : []))];
  }

  /** Run if need be. @param {Signal<any>} [arrived] An input that has only just answered. */
  async wake(arrived) {
    if (!this.wanted()) return;
    // What has just arrived is used even if a newer one is on its way, or a drag would show nothing.
    const sources = this.inputs.filter((input) => input !== arrived && input instanceof Job);
    const waiting = /** @type {Job<any>[]} */ (sources).filter((source) => {
      source.wake();
      return source.chain().some((job) => job.busy || job.failure);
    });
    const values = this.inputs.map((input) => input.value);
    if (!this.stale || this.busy || waiting.length || values.includes(undefined)) return;
    [this.stale, this.busy, this.began] = [false, true, performance.now()];
    jobs.dispatchEvent(new Event("started"));
    /** @type {Call[]} */
    const calls = [];
    try {
      const value = await this.work(values, async (path, body) => {
        const answer = await ask(path, body);
        calls.push({ path, body, answer });
        return answer;
      });
      [this.busy, this.failure, this.calls] = [false, null, calls];
      this.set(value);
    } catch (error) {
      [this.busy, this.failure] = [false, /** @type {Error} */ (error)];
    }
    this.wake();
    jobs.dispatchEvent(new Event("settled"));
  }
}

/**
 * @template {unknown[]} T
 * @template R
 * @param {Signals<T>} inputs @param {(values: Values<T>, ask: CallApi) => R | Promise<R>} work
 */
export const job = (inputs, work) => new Job(inputs, work);
