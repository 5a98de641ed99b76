// Teach the young reader your own digit, and see what that does to its other answers.

import { div, fill, html } from "../../core/dom.js";
import { counted, dot, range, roughly, whole } from "../../core/numbers.js";
import { softmax } from "../../core/softmax.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { answerBars } from "../../state/answer-bars.js";
import { DIGITS, digit, label } from "../../state/digit.js";
import { labelled } from "../../state/labelled.js";
import { digitChoice } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls } from "../../ui/controls.js";
import { isFull, learn, MOST_OWN, own, shown, strongest, teach } from "./parts/learner.js";

/** How a reader does on the digits that it is never shown. @param {Stored & { count: number }} reader @param {CallApi} ask */
async function examine({ weights, biases, count }, ask) {
  const marks = await ask("digits/marks", { weights, biases });
  const [labels, answers] = [marks.labels.slice(-count), marks.answers.slice(-count)];
  return {
    weights,
    biases,
    right: range(count).filter((n) => labels[n] === answers[n]).length,
    given: DIGITS.map((n) => answers.filter((answer) => answer === n).length),
  };
}

/** @param {Figure} figure */
export default function (figure) {
  const [image, stencil] = [board("Your digit"), board("The stencil that it teaches")];
  const [answers, name, tally] = [
    answerBars("How often it gives each answer"),
    html("span"),
    div("tally"),
  ];
  const [fair, belief] = [div("hint"), div("tally")];
  const labels = digitChoice("Your digit is a", label);
  const teaching = button(
    "Teach it your digit",
    () => labelled.value && teach(labelled.value.counts, labelled.value.label),
    { class: "primary" },
  );
  const forget = button("Forget mine", () => own.set(""));
  const full = html("span", { class: "hint", role: "status" });
  own.watch((taught) => {
    forget.hidden = !taught;
    fill(full, isFull() && `It holds ${MOST_OWN} of yours, and has room for no more.`);
    full.hidden = !isFull();
  });
  const diagram = flow(
    "teaching-it",
    step(yourDigit(figure), image, belief),
    step(name, stencil),
    step("its answers to other people’s digits", answers, fair, tally),
  );
  figure.show(controls(labels, teaching, forget, full), diagram);

  const results = figure.follow([own], async ([taught], ask) => {
    const now = await learn(shown.max, taught, ask);
    const earlier = { examples: now.examples, drawings: now.drawings.slice(0, -1), decimals: 4 };
    const before = now.drawings.length
      ? await examine(await ask("digits/learn", earlier), ask)
      : null;
    return { now, before, after: await examine(now, ask) };
  });

  // A drawing's label may still be on its way.
  digit.watch(() => (teaching.disabled = true));
  figure.follow([labelled, results], ([{ counts, empty, label: n }, { now, before, after }]) => {
    teaching.disabled = empty || isFull();
    image.show(asPoint(counts));
    labels.show(n);
    /** @param {Stored} reader */
    const chance = ({ weights, biases }) =>
      roughly(softmax(weights.map((row, each) => dot(row, asPoint(counts)) + biases[each]))[n]);
    fill(
      belief,
      html("b", {}, before && `${chance(before)} → `, chance(after)),
      ` sure it is ${n}`,
    );
    stencil.show(now.weights[n], { limit: strongest(now.weights) });
    fill(name, `its stencil for ${n}`);
    const text = after.given.map((count, each) =>
      before && before.given[each] !== count ? `${before.given[each]} → ${count}` : String(count),
    );
    answers.showLengths(
      after.given.map((count) => count / Math.max(...after.given)),
      text,
      [n],
    );
    fill(
      tally,
      html("b", {}, before && `${whole(before.right)} → `, whole(after.right)),
      ` of ${whole(now.count)} right`,
    );
    diagram.connect(wire(image, stencil, LIT), wire(stencil, answers.rows[n], LIT));
    fill(fair, `A perfect reader would say each about ${whole(now.count / 10)} times.`);
    figure.data = { label: n, before, after, count: now.count };
    if (!before)
      return figure.say(
        `It has learned from ${counted(now.examples, "digit")}, and none of yours.`,
      );
    const taught = now.drawings[now.drawings.length - 1].label;
    const change = after.right - before.right;
    figure.say(
      `Your digit, labelled ${taught}, ${change < 0 ? "lost" : "won"} it ${counted(Math.abs(change), "right answer")}. `,
      change < 0 &&
        `The nudge makes all ink in those blocks look more like ${taught}, so it now says ${taught} for ${counted(after.given[taught], "digit")}, and not ${whole(before.given[taught])}.`,
    );
  });
}
