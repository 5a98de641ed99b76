// Painting points on the square. Each pattern keeps its own, in the address.

import { div } from "../../../core/dom.js";
import { drag, keyboard } from "../../../core/drag.js";
import { clamp } from "../../../core/numbers.js";
import { matching, pack, unpack } from "../../../core/settings.js";
import { Signal } from "../../../core/signals.js";

const SHADES = 60;
const SPACING = 3; // shades between the points of a stroke
export const MOST_PAINTED = 200;
// A point is three characters: across, up and class.
const VALID = new RegExp(`^([A-Za-z0-8]{2}[AB]){0,${MOST_PAINTED}}$`);

/** @param {string} text */
const triples = (text) => (text.match(/.../g) ?? []).map(unpack);

/** A pattern with painted points added. @param {Pattern | undefined} pattern @param {string} text @returns {Pattern} */
export const withPaint = (pattern, text) => ({
  points: [
    ...(pattern?.points ?? []),
    ...triples(text).map(([x, y]) => [x, y].map((shade) => +(shade / SHADES).toFixed(4))),
  ],
  labels: [...(pattern?.labels ?? []), ...triples(text).map(([, , label]) => label)],
});

/**
 * `wet` includes the stroke in progress, and `dry` changes only when a stroke ends.
 * @param {ReturnType<typeof import("./field.js").field>} square
 * @param {string[]} names @param {Signal<string>} chosen @param {Signal<number>} brush
 */
export function painting(square, names, chosen, brush) {
  const kept = new Map(names.map((name) => [name, matching(`paint-${name}`, "", VALID)]));
  const earlier = new Map(names.map((name) => [name, /** @type {string[]} */ ([])]));
  const [wet, dry] = [new Signal(""), new Signal("")];
  for (const signal of [chosen, ...kept.values()]) {
    signal.watch(() => {
      const text = kept.get(chosen.value)?.value ?? "";
      for (const each of [wet, dry]) if (each.value !== text) each.set(text);
    });
  }
  /** @param {string} text */
  function keep(text) {
    if (text === dry.value) return;
    earlier.get(chosen.value)?.push(dry.value);
    kept.get(chosen.value)?.set(text);
  }
  /** @param {number[]} inks */
  function dab(inks) {
    const [x, y] = inks.map((ink) => Math.round(SHADES * clamp(ink, 0, 1)));
    const crowded = triples(wet.value).some(
      ([a, b, label]) => label === brush.value && Math.hypot(a - x, b - y) < SPACING,
    );
    const text = wet.value + pack([x, y, brush.value]);
    if (!crowded && VALID.test(text)) wet.set(text);
  }

  drag(square, (at) => {
    dab(square.inksAt(at));
    return {
      move: (path) => path.map(square.inksAt).forEach(dab),
      release: () => keep(wet.value),
      cancel: () => keep(wet.value),
      retract: () => wet.set(dry.value),
    };
  });

  const cursor = square.appendChild(div("spot cursor"));
  let place = [0.5, 0.5];
  square.put(cursor, place);
  const press = () => {
    dab(place);
    keep(wet.value);
  };
  keyboard(
    square,
    "The square to paint on",
    "Arrow keys move the brush. Space paints a point.",
    ([x, y]) => {
      place = [place[0] + 0.05 * x, place[1] - 0.05 * y].map((ink) => clamp(ink, 0, 1));
      square.put(cursor, place);
    },
    { " ": press, Enter: press },
  );
  square.classList.add("draggable");

  return {
    wet,
    dry,
    clear: () => keep(""),
    // Points that came in a link have no history, so they go one at a time.
    undo: () =>
      kept.get(chosen.value)?.set(earlier.get(chosen.value)?.pop() ?? dry.value.slice(0, -3)),
  };
}
