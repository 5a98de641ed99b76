// A button that carries a slider from one end to the other.

import { stillness } from "../draw/surface.js";
import { button } from "./controls.js";

/**
 * It stops when the figure leaves the screen, and jumps straight there under reduced motion.
 * @param {Figure} figure @param {string} label @param {NumberSetting} setting
 */
export function player(figure, label, setting, seconds = 2, { returns = false } = {}) {
  let frame = 0;
  const stop = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    element.textContent = label;
    element.classList.remove("playing");
  };
  const element = button(label, () => {
    if (frame) return stop();
    const { min, max, step } = setting;
    const atEnd = setting.value >= max;
    const [from, to] = atEnd ? (returns ? [max, min] : [min, max]) : [setting.value, max];
    if (stillness.matches) return setting.set(to);
    const [start, length] = [
      performance.now(),
      (1000 * seconds * Math.abs(to - from)) / (max - min),
    ];
    let last = setting.value;
    const advance = () => {
      // Someone who takes hold of the slider takes over.
      if (!figure.near || setting.value !== last) return stop();
      const done = Math.min((performance.now() - start) / length, 1);
      last = +(Math.round((from + done * (to - from)) / step) * step).toFixed(4);
      setting.set(last);
      if (done < 1) frame = requestAnimationFrame(advance);
      else stop();
    };
    element.textContent = "Pause";
    element.classList.add("playing");
    advance();
  });
  element.className = "primary player";
  return element;
}
