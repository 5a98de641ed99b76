// Getting figures ready for paper.
import { all } from "../core/dom.js";

const pause = () => new Promise((resume) => setTimeout(resume, 100));

/** Wait until each has drawn itself, call `then`, and let them rest again. @param {HTMLElement[]} elements */
async function load(elements, then = () => {}) {
  const figures = /** @type {Figure[]} */ (elements);
  do {
    for (const figure of figures) figure.approach(true);
    await pause();
  } while (figures.some((figure) => figure.dataset.state === "busy"));
  await pause();
  then();
  for (const figure of figures) {
    const { top, bottom } = figure.getBoundingClientRect();
    figure.approach(bottom > -NEAR && top < innerHeight + NEAR && Boolean(figure.offsetParent));
  }
}

/** The figures that the browser's own Print will show: in a lesson, those of the open chapter. */
export const loadShown = () =>
  load(all("live-figure:not(.loaded)").filter((figure) => figure.offsetParent));

/** Load every figure of every chapter, then call `print`. @param {() => void} print */
export async function withEveryFigure(print) {
  const [place, closed] = [scrollY, all(".chapter > .more:not([open])")];
  // A figure has to be laid out to be drawn, so every chapter opens meanwhile.
  document.body.toggleAttribute("data-printing", true);
  for (const details of closed) details.setAttribute("open", "");
  await pause();
  await load(all("live-figure"), () => {
    print();
    for (const details of closed) details.removeAttribute("open");
    document.body.removeAttribute("data-printing");
    scrollTo(0, place);
  });
}
