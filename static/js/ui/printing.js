// Printing a lesson whole, with all of its figures.

import { all } from "../core/dom.js";

const NEAR = 200; // pixels from the screen within which a figure works, as in figure.js

const pause = () => new Promise((resume) => setTimeout(resume, 100));

/** Load every figure and wait until each has drawn itself, then call `then`. */
export async function withEveryFigure(then = () => {}) {
  const [place, closed] = [scrollY, all(".chapter > .more:not([open])")];
  // A figure has to be laid out to be drawn, so every chapter opens meanwhile.
  document.body.toggleAttribute("data-printing", true);
  for (const details of closed) details.setAttribute("open", "");
  await pause();
  // In a browser that is too old they are not defined, and the text prints without them.
  const figures = /** @type {Figure[]} */ (all("live-figure:defined"));
  do {
    for (const figure of figures) figure.approach(true);
    await pause();
  } while (document.querySelector("[data-state=busy]"));
  await pause();
  then();
  for (const details of closed) details.removeAttribute("open");
  document.body.removeAttribute("data-printing");
  scrollTo(0, place);
  for (const figure of figures) {
    const { top, bottom, height } = figure.getBoundingClientRect();
    figure.approach(height > 0 && bottom >= -NEAR && top <= innerHeight + NEAR);
  }
}
