// A pad for whole pictures.

import { div } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { keep, recall } from "../../../core/storage.js";
import { button, controls } from "../../../ui/controls.js";
import { pad } from "../../../ui/pad/pad.js";
import { addToKind } from "../collection/adding.js";
import { collection } from "../collection/store.js";
import { drawnFile, paperOf } from "../state/drawings.js";

/** @param {string} label @param {Signal<Strokes>} strokes @param {Child[]} first Buttons to go before its own. */
export function sketch(label, strokes, ...first) {
  const board = pad((next) => strokes.set(next), label);
  strokes.watch((now) => board.show(now));
  const back = button("Back", () => strokes.set(strokes.value.slice(0, -1)), {
    "aria-label": "Back a stroke",
    "data-undoes": true,
  });
  return div(
    "stack sketch",
    board,
    controls(
      first,
      back,
      button("Clear", () => strokes.set([])),
    ),
  );
}

let drawn = 0;

/** Each has a name of its own. A failed request keeps it for another try. @param {Strokes} strokes @param {() => string} kindNow */
export async function addDrawing(strokes, kindNow) {
  const pictures = collection.value?.pictures ?? [];
  const numbers = pictures.map(({ name }) => Number(/^drawing (\d+)\.png$/.exec(name)?.[1] ?? 0));
  drawn = Math.max(drawn, ...numbers) + 1;
  const path = `drawing ${drawn}.png`;
  await addToKind(
    [{ path, file: await drawnFile(strokes, paperOf(pictures, kindNow())) }],
    kindNow,
  );
}

/** A drawing that is under way outlasts the pad's closing, and a reload. @param {KindCard} card */
export function sketchInto(card) {
  const name = () => `drawing of ${card.kind}`;
  const strokes = new Signal(/** @type {Strokes} */ (recall("sessionStorage", name()) ?? []));
  let keptAs = name();
  strokes.watch((now) => {
    keep("sessionStorage", keptAs, []); // the kind may have been renamed
    keptAs = name();
    keep("sessionStorage", keptAs, now);
  });
  const add = () => {
    addDrawing(strokes.value, () => card.kind);
    strokes.set([]);
  };
  const adding = button("Add drawing", add, { class: "primary" });
  strokes.watch((now) => (adding.disabled = !now.length));
  return sketch("Drawing pad", strokes, adding);
}
