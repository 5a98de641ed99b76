// The frame round every figure: it loads the figure when near the screen, rests it when away,
// marks answers that lag their input, shows failures with a retry,
// and speaks its summary to screen readers.

import { all, fill, html } from "../core/dom.js";
import { job, jobs } from "../core/signals.js";

const QUIET = 700; // milliseconds without a change before a summary is spoken
const PATIENCE = 400; // milliseconds before an answer that has not come is said to be late

const UNFETCHED = "Part of this page could not be fetched.";

/** Every browser words a failed `import()` differently, but each says "module". @param {Error} [error] */
const isUnfetched = (error) => error instanceof TypeError && /\bmodule\b/.test(error.message);

const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      /** @type {LiveFigure} */ (target).approach(isIntersecting);
    }
  },
  { rootMargin: "200px" },
);
const announcer = document.body.appendChild(
  html("div", { class: "unseen", "aria-live": "polite" }),
);
/** The figure that was last touched is the only one that speaks. @type {LiveFigure?} */
let inUse = null;
let speech = 0;

export class LiveFigure extends HTMLElement {
  near = false;
  /** @type {Job<any>[]} */
  jobs = [];
  /** The numbers that the figure shows, for "Download data". @type {unknown} */
  data;
  /** The body of the training that it streams, for "Show curl". @type {object | undefined} */
  training;

  /** @type {Promise<void> | undefined} */
  #loading;
  /** `passed` once the learner has moved on. @type {{ error: Error, retry: () => void, passed?: boolean }?} */
  #failed = null;
  #actions = 0;
  #timer = 0;

  /** @param {string} name */
  region(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`.${name}`));
  }

  connectedCallback() {
    nearScreen.observe(this);
    // Until it has controls, the stage stands in for them, or Tab would skip the figure.
    this.region("stage").tabIndex = 0;
    for (const type of ["started", "settled"]) jobs.addEventListener(type, () => this.#report());
    addEventListener("online", () => this.#retryJobs());
    for (const type of ["pointerdown", "keydown", "click", "input"]) {
      this.addEventListener(type, () => this.#use(), true);
    }
    // Not at pointerdown, which is also how a finger starts to scroll.
    for (const type of ["click", "focusin"]) {
      this.addEventListener(type, () => this.removeAttribute("data-veiled"), true);
    }
    this.region("share")?.addEventListener("click", () =>
      this.attempt(async () => (await import("./sharing.js")).toggleSharing(this)),
    );
  }

  #use() {
    inUse = this;
    this.classList.add("touched");
    if (this.#failed) this.#failed.passed = true;
  }

  /** @param {boolean} near */
  approach(near) {
    this.near = near;
    if (!near) return;
    this.#loading ??= this.attempt(
      // biome-ignore lint/plugin: the one import against the order, of a figure by its name
      async () => (await import(`../pages/${this.dataset.module}.js`)).default(this),
      // A browser never fetches a failed module again. The address holds all that was drawn.
      () => location.reload(),
    );
    for (const followed of this.jobs) followed.wake();
    this.#report();
  }

  /** Put the figure's parts on its stage. @param {Child[]} children */
  show(...children) {
    fill(this.region("stage"), children);
  }

  /**
   * Do `work` now, and again whenever an input changes.
   * @template {unknown[]} T
   * @template R
   * @param {Signals<T>} inputs @param {(values: Values<T>, ask: CallApi) => R | Promise<R>} work
   */
  follow(inputs, work) {
    const followed = job(inputs, work);
    followed.wanted = () => this.near;
    this.jobs.push(followed);
    queueMicrotask(() => followed.wake());
    return followed;
  }

  /**
   * Do something once, such as an upload.
   * @param {() => unknown} action
   * @param {() => void} [retry]
   */
  async attempt(action, retry = () => this.attempt(action)) {
    this.#failed = null;
    this.#actions++;
    this.#report();
    try {
      await action();
    } catch (error) {
      this.#failed = { error: /** @type {Error} */ (error), retry };
    }
    this.#actions--;
    this.#report();
  }

  /** What the figure shows, in a sentence. @param {Child[]} words */
  say(...words) {
    const summary = fill(this.region("summary"), words);
    if (inUse !== this) return;
    clearTimeout(speech);
    speech = setTimeout(() => {
      if (announcer.textContent !== summary.textContent) fill(announcer, summary.textContent);
    }, QUIET);
  }

  #retryJobs() {
    for (const followed of this.chain()) followed.stale ||= Boolean(followed.failure);
    this.approach(this.near);
  }

  /** Every job that the figure depends on. */
  chain() {
    return [...new Set(this.jobs.flatMap((followed) => followed.chain()))];
  }

  #report() {
    if (!this.near && this.dataset.state !== "busy") return;
    const chain = this.chain();
    const running = chain.filter((followed) => followed.busy);
    const failure = chain.find((followed) => followed.failure)?.failure;
    // A complaint about one input ends when the figure starts on another.
    if (running.length && this.#failed?.passed) this.#failed = null;
    const error = this.#failed?.error ?? failure ?? undefined;
    const message = isUnfetched(error) ? UNFETCHED : error?.message;
    const busy = this.#actions > 0 || running.length > 0;
    // One that left the screen partway through its work finishes it when it comes back.
    const resting = !this.near && chain.some((followed) => followed.stale);
    this.dataset.state = busy ? "busy" : message ? "failed" : resting ? "resting" : "ready";
    if (!busy && !resting) this.#open();
    this.classList.toggle("unanswered", Boolean(failure));
    this.#watchDelay(running);
    this.#complain(message);
  }

  /** The first answer is in, so the keyboard can go on to the controls. */
  #open() {
    if (this.classList.contains("loaded")) return;
    this.classList.add("loaded");
    const stage = this.region("stage");
    const first = () => all("*", stage).find((part) => part.tabIndex >= 0 && part.offsetParent);
    if (document.activeElement === stage) first()?.focus({ preventScroll: true });
    stage.removeAttribute("tabindex");
  }

  /** Once late, it stays so until it has caught up with the newest input. @param {Job<any>[]} running */
  #watchDelay(running) {
    clearTimeout(this.#timer);
    const due = Math.min(...running.map(({ began }) => began)) + PATIENCE - performance.now();
    if (running.length) this.#timer = setTimeout(() => this.classList.add("waiting"), due);
    else this.classList.remove("waiting");
  }

  /** @param {string} [message] */
  #complain(message) {
    const problem = this.region("problem");
    if (problem.firstChild?.textContent === message) return;
    const retry = () => {
      if (message === UNFETCHED) return location.reload(); // or it would never be fetched again
      this.#failed?.retry();
      this.#retryJobs();
    };
    const dismiss = () => this.attempt(() => {});
    fill(
      problem,
      message && [
        message,
        html("button", { onclick: retry }, "Try again"),
        this.#failed && html("button", { onclick: dismiss }, "Dismiss"),
      ],
    );
  }
}
