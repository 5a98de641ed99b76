// Printing a page with all of its figures.

/** Load every figure, on screen or not, and wait until each has drawn itself. */
export async function loadFigures() {
  const all = /** @type {NodeListOf<Figure>} */ (document.querySelectorAll("live-figure"));
  const resting = [...all].filter((figure) => !figure.near);
  for (const figure of resting) figure.approach(true);
  const pause = () => new Promise((resume) => setTimeout(resume, 100));
  do await pause();
  while (document.querySelector("[data-state=busy]"));
  await pause();
  for (const figure of resting) {
    const { top, bottom } = figure.getBoundingClientRect();
    figure.approach(bottom > 0 && top < innerHeight);
  }
}

export async function printWithFigures() {
  await loadFigures();
  print();
}
