// The button that slides a filter over its picture, a cell at a time.

import { Signal } from "../core/signals.js";
import { stillness } from "../draw/surface.js";
import { button } from "./controls.js";

const SECONDS = 8; // for a whole map

/**
 * Under reduced motion each press is one step. `begin` gets the figure ready for a slide, and
 * gives the number of cells.
 * @param {Figure} figure @param {Signal<number>} cell @param {() => number} begin
 */
export function slideButton(figure, cell, begin) {
  const sliding = new Signal(false);
  let [timer, reached] = [0, Number.NaN];
  function stop() {
    clearInterval(timer);
    if (sliding.value) sliding.set(false);
  }
  function start() {
    const cells = begin();
    if (stillness.matches) return cell.set((cell.value + 1) % cells);
    // After a pause it carries on, unless another cell has been chosen meanwhile.
    if (cell.value !== reached || reached >= cells - 1) reached = 0;
    cell.set(reached);
    sliding.set(true);
    const advance = () =>
      figure.near && cell.value === reached && reached < cells - 1 ? cell.set(++reached) : stop();
    timer = setInterval(advance, Math.min((1000 * SECONDS) / cells, 200));
  }
  const element = button("", () => (sliding.value ? stop() : start()), { class: "primary slide" });
  const name = () => {
    const verb = stillness.matches ? "Step" : "Slide";
    element.textContent = sliding.value ? "Pause" : `${verb} the filter`;
    element.classList.toggle("sliding", sliding.value);
  };
  sliding.watch(name);
  stillness.addEventListener("change", name);
  return Object.assign(element, { sliding, stop });
}
