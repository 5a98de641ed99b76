// A column of neurons as a step of a flow, and the weighted wires from one column to the next.

import { div, fill, svg } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { endsOf, signColour, weightedWires } from "../../../draw/network/wires.js";

/**
 * On a phone the style sheet makes it a row.
 * @template {HTMLElement} N
 * @param {string} classes @param {(n: number) => N} make
 */
export function neuronColumn(classes, make) {
  const element = div(`neuron-column ${classes}`);
  const column = Object.assign(element, {
    neurons: /** @type {N[]} */ ([]),
    /** Tells whether it had to make them anew. @param {number} count */
    resize(count) {
      if (count === column.neurons.length) return false;
      column.neurons = range(count).map(make);
      fill(element, column.neurons).style.setProperty("--count", String(count));
      return true;
    },
  });
  return column;
}

/**
 * `values` has a row for each target. A lone source with a long row is a picture, and its pixels'
 * wires spread out along its edge.
 * @param {Element[]} sources @param {Element[]} targets @param {number[][]} values
 * @param {import("../../../draw/network/wires.js").Look & { label?: (value: number) => Child }} look
 * @returns {Overlay}
 */
export const wiresBetween = (sources, targets, values, look) => (box) => {
  const [before, after] = [sources, targets].map(([part]) => box(part.closest(".step") ?? part));
  const [down, boxes] = [after.left < before.right - 1, sources.map(box)];
  const starts = values[0].map((_, n, { length }) =>
    length > boxes.length
      ? endsOf(boxes[0], down, (n + 0.5) / length).leave
      : endsOf(boxes[n], down).leave,
  );
  const ends = targets.map((target) => endsOf(box(target), down).enter);
  // Wires that cross meet halfway, so those are labelled nearer their ends.
  const share = sources.length > 1 && targets.length > 1 ? 0.76 : 0.5;
  /** @param {number} value @param {number} to @param {number} from */
  const label = (value, to, from) => {
    const words = look.label?.(value);
    if (!words) return null;
    const [x, y] = along(starts[from], ends[to], down, share);
    const ink = { fill: signColour(value), "fill-opacity": 0.3 + look.opacity(to, from, 1) };
    return svg("text", { class: "wire-label", x, y, ...ink }, words);
  };
  return [
    weightedWires(starts, ends, values, down, look),
    values.map((row, to) => row.map((value, from) => label(value, to, from))),
  ];
};

/** The place that lies a share of the way along a wire's curve. @param {number[]} from @param {number[]} to @param {boolean} down @param {number} t */
function along(from, to, down, t) {
  const shares = [1.5 * t * (1 - t) + t ** 3, t * t * (3 - 2 * t)];
  return (down ? shares.reverse() : shares).map((share, n) => from[n] + share * (to[n] - from[n]));
}
