// A challenge: reach a given answer by changing few blocks.

import { html } from "../../core/dom.js";
import { percent, range } from "../../core/numbers.js";
import { matching, pack, unpack } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { asPoint, board, STRONG } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { verdictBars } from "../../state/answer-bars.js";
import { AUTO, verdict } from "../../state/digit.js";
import { pointing } from "../../state/pointing.js";
import { judge } from "../../ui/challenge.js";
import { button, controls } from "../../ui/controls.js";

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
  function press(pressed) {
    const cycle = [...new Set([start.value?.[pressed] ?? 0, 16, 0])];
    const next = cycle[(cycle.indexOf(counts()[pressed]) + 1) % cycle.length];
    changed.set(pack(counts().with(pressed, next)));
  }
  const pointer = pointing(new Signal(AUTO));
  const [hint, blocks, answer] = [
    board(`The weights for ${goal}`),
    board("The blocks to change", { pointer, press }),
    verdictBars(),
  ];
  for (const grid of [hint, blocks]) grid.classList.add("ruled");
  answer.bars.rows[goal].classList.add("goal");
  if (sure) answer.bars.rows[goal].style.setProperty("--goal", percent(sure, 0));
  answer.bars.rows[goal].append(html("small", {}, "goal"));
  const diagram = flow(
    "puzzling",
    step(`hint: stencil ${goal}`, hint),
    step("press a block", blocks),
    step(answer.name, answer.bars),
  );
  figure.show(diagram, controls(button("Start again", () => changed.set(""))));

  /** @param {number[]} original */
  const differing = (original) => range(64).filter((n) => counts()[n] !== original[n]);
  const stencil = figure.follow([], async (_, ask) => (await ask("digits/weights")).weights[goal]);
  figure.follow([start, stencil, changed, pointer], ([original, weights, , lit]) => {
    blocks.show(asPoint(counts()), { lit, marked: differing(original) });
    hint.show(weights, { limit: STRONG, lit });
  });
  figure.follow([start, changed], async ([original], ask) => {
    const [tried, used] = [counts(), differing(original).length];
    const read = await ask("digits/read", { counts: tried });
    answer.show(read);
    diagram.connect(answer.bars.wiresFrom(blocks));
    figure.data = { counts: tried, probabilities: read.probabilities };
    const met = read.digit === goal && read.probabilities[goal] >= sure && used <= par;
    judge(
      figure,
      met,
      `Blocks changed: ${used} of ${par} allowed. `,
      !tried.some(Boolean) && "With no ink, only the biases count. ",
      verdict(read),
    );
  });
}
