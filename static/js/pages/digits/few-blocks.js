// A challenge: reach a given answer by changing few blocks.

import { div, panel } from "../../core/dom.js";
import { range, reach } from "../../core/numbers.js";
import { matching, pack, unpack } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { boxAt, grid } from "../../draw/grid.js";
import { pixels } from "../../draw/pixels.js";
import { verdict } from "../../state/digit.js";
import { judge } from "../../ui/challenge.js";
import { button, controls } from "../../ui/controls.js";
import { digitBars } from "./parts/digit-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [goal, sure, par] = ["goal", "sure", "par"].map((name) => Number(figure.dataset[name]));
  const example = figure.dataset.start;
  const start = figure.follow([], async (_, ask) =>
    example ? (await ask(`digits/examples/${+example}`)).counts : range(64).map(() => 0),
  );
  // The 64 counts, or nothing before the first change.
  const changed = matching(figure.id, "", /^[A-Q]{64}$/);
  const counts = () => (changed.value ? unpack(changed.value) : (start.value ?? []));

  /** @param {number} pressed */
  function brush(pressed) {
    const cycle = [...new Set([start.value?.[pressed] ?? 0, 16, 0])];
    const next = cycle[(cycle.indexOf(counts()[pressed]) + 1) % cycle.length];
    changed.set(pack(counts().with(pressed, next)));
    return () => {};
  }
  const cursor = new Signal(0);
  const [board, chart, stencil] = [
    grid("The blocks to change", { cursor, brush, scrolls: true }),
    digitBars(),
    pixels(`The weights for ${goal}`),
  ];
  const again = controls(button("Start again", () => changed.set("")));
  figure.show(
    div(
      "columns",
      div("two", panel("Press a block", board), panel(`Hint: the weights for ${goal}`, stencil)),
      div("stack", chart, again),
    ),
  );

  /** @param {number[]} original */
  const differing = (original) => range(64).filter((n) => counts()[n] !== original[n]);
  figure.follow([start, changed, cursor], ([original]) => {
    board.show(
      counts().map((count) => count / 16),
      { lines: 1, boxes: differing(original).map((n) => boxAt(n, 8)) },
    );
  });
  figure.follow([start, changed], async ([original], ask) => {
    const used = differing(original).length;
    const [read, { weights }] = await Promise.all([
      ask("digits/read", { counts: counts() }),
      ask("digits/weights"),
    ]);
    const empty = !counts().some(Boolean);
    stencil.show(weights[goal], reach(weights[goal]));
    chart.showReading({ ...read, empty });
    const met = read.digit === goal && read.probabilities[goal] >= sure && used <= par;
    judge(figure, met, `Blocks changed: ${used} of ${par} allowed. `, !empty && verdict(read));
  });
}
