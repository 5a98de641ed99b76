// The play button, which carries a setting from one value to another.
import { Signal } from "../core/signals.js";
import { stillness } from "../draw/surface.js";
import { button } from "./controls.js";

const SLIDE = 8; // seconds for a whole map
const DWELL = 0.2; // seconds on one cell, at most

/**
 * @typedef {object} Run
 * @property {number} from @property {number} to @property {number} step @property {number} seconds
 * @property {number} jump Where a press goes under reduced motion.
 */

/**
 * It stops when the figure leaves the screen, or when someone else moves the setting.
 * @param {Figure} figure @param {Signal<number>} setting @param {() => string} label
 * @param {(last: number) => Run} plan Told at each press where the last run left off.
 * @param {() => boolean} held Its clock stands still meanwhile.
 */
function playButton(figure, setting, label, plan, held = () => false) {
  const playing = new Signal(false);
  let [frame, last] = [0, Number.NaN];

  function stop() {
    cancelAnimationFrame(frame);
    if (playing.value) playing.set(false);
  }

  function start() {
    const run = plan(last);
    const { from, to, step, seconds } = stillness.matches
      ? { ...run, from: setting.value, to: run.jump, seconds: 0 }
      : run;
    let [elapsed, before] = [0, performance.now()];
    const advance = () => {
      if (!figure.near || setting.value !== last) return stop();
      const now = performance.now();
      [elapsed, before] = [elapsed + (held() ? 0 : now - before), now];
      const done = seconds ? Math.min(elapsed / 1000 / seconds, 1) : Number(!held());
      last = +(Math.round((from + done * (to - from)) / step) * step).toFixed(4);
      setting.set(last);
      if (done < 1) frame = requestAnimationFrame(advance);
      else stop();
    };
    last = from;
    setting.set(from);
    playing.set(true);
    advance();
  }

  const element = button("", () => (playing.value ? stop() : start()), { class: "primary player" });
  const name = () => {
    element.textContent = playing.value ? "Pause" : label();
    element.classList.toggle("playing", playing.value);
  };
  playing.watch(name);
  stillness.addEventListener("change", name);
  return Object.assign(element, { playing, stop });
}

/**
 * Plays a slider to its end. From there it starts again, or if it `returns` plays backwards.
 * @param {Figure} figure @param {string} label @param {NumberSetting} setting @param {number} seconds
 * @param {{ returns?: boolean, begin?: () => void, held?: () => boolean }} options
 */
export function player(figure, label, setting, seconds = 2, { returns, begin, held } = {}) {
  function plan() {
    begin?.();
    const { min, max, step, value } = setting;
    const [from, to] = value < max ? [value, max] : returns ? [max, min] : [min, max];
    return { from, to, step, seconds: (seconds * Math.abs(to - from)) / (max - min), jump: to };
  }
  return playButton(figure, setting, () => label, plan, held);
}

/**
 * Slides a filter over its picture, or under reduced motion steps it. `begin` gets the figure
 * ready for a slide, and gives the number of cells.
 * @param {Figure} figure @param {Signal<number>} cell @param {() => number} begin
 */
export function slideButton(figure, cell, begin) {
  /** After a pause it carries on, unless another cell has been chosen. @param {number} last */
  function plan(last) {
    const cells = begin();
    const [from, to] = [cell.value === last && last < cells - 1 ? last : 0, cells - 1];
    const seconds = (to - from) * Math.min(SLIDE / cells, DWELL);
    return { from, to, step: 1, seconds, jump: (cell.value + 1) % cells };
  }
  const label = () => `${stillness.matches ? "Step" : "Slide"} the filter`;
  const element = playButton(figure, cell, label, plan);
  element.classList.add("slide");
  return element;
}
