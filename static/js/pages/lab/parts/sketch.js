// A pad for whole pictures, which hands each finished drawing on.

import { div } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { button, controls } from "../../../ui/controls.js";
import { pad } from "../../../ui/pad/pad.js";

/**
 * The drawing is wiped only once `use` has succeeded, and with `keep` not even then.
 * @param {Figure} figure @param {string} label @param {string} action
 * @param {(strokes: Strokes) => Promise<unknown>} use
 */
export function sketch(figure, label, action, use, { keep = false } = {}) {
  const strokes = new Signal(/** @type {Strokes} */ ([]));
  const board = pad((next) => strokes.set(next), label);
  const hand = () =>
    figure.attempt(async () => {
      const handed = strokes.value;
      await use(handed);
      // Whatever was drawn while waiting stays.
      if (!keep) strokes.set(strokes.value.slice(handed.length));
    });
  const done = button(action, hand, { class: "primary" });
  strokes.watch((now) => {
    board.show(now);
    done.disabled = !now.length;
  });
  const undo = button("Undo", () => strokes.set(strokes.value.slice(0, -1)));
  return div(
    "stack narrow",
    board,
    controls(
      done,
      undo,
      button("Clear", () => strokes.set([])),
    ),
  );
}
