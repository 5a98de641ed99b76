// Switching hidden neurons off, to see which digits depend on them.

import { div, fill, html } from "../../core/dom.js";
import { argmax, counted, dot, fixed, listed, percent, range, sum } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { asPoint } from "../../draw/board.js";
import { changeDigit, DIGITS, digit } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { judge } from "../../ui/challenge.js";
import { button, controls } from "../../ui/controls.js";
import { examplePixels, thumbnail } from "../../ui/thumbnails.js";
import { denseDiagram, flowing } from "./parts/dense.js";

const SHOWN = 12;
const HURT = 0.1; // the fall in a digit's mark that is worth a mention

/** With a `cut` and a `par`, it is the pruning challenge. @param {Figure} figure */
export default function (figure) {
  const [hidden, cut, par] = ["hidden", "cut", "par"].map((name) => Number(figure.dataset[name]));
  const network = { hidden };
  const off = numbers(`${figure.id}-off`, [], 0, hidden - 1, (list) =>
    list.every((n, at) => n % 1 === 0 && list.indexOf(n) === at),
  );
  /** @param {number} n */
  const press = (n) =>
    off.set(range(hidden).filter((each) => off.value.includes(each) !== (each === n)));
  const [overall, said] = ["tally", "reads-as"].map((name) =>
    html("span", { class: `answer ${name}` }),
  );
  const diagram = denseDiagram([null, "press to switch", overall], { press });
  diagram.classList.add("marking");
  diagram.picture.name(yourDigit(figure), said);
  const lost = div("lost gallery");
  figure.show(diagram, !cut && lost, controls(button("All back on", () => off.set([]))));

  const reading = figure.follow([digit], async ([{ counts, empty }], ask) => ({
    ...(await ask("dense/read", { network, counts, decimals: 4 })),
    point: asPoint(counts),
    empty,
  }));
  figure.follow([reading, off], ([{ point, layers, activations, empty }, silenced]) => {
    diagram.show({
      ...flowing(point, layers, activations),
      outOf: layers[1].weights,
      off: silenced,
    });
    const left = activations.map((value, n) => (silenced.includes(n) ? 0 : value));
    const answer = argmax(layers[1].weights.map((row, n) => dot(row, left) + layers[1].biases[n]));
    fill(said, !empty && ["reads as ", html("b", {}, answer)]);
  });

  figure.follow([off], async ([silenced], ask) => {
    const marks = await ask("dense/marks", { network, off: silenced });
    // Evenly through the list, so that the few on show stand for them all.
    const count = cut ? 0 : Math.min(SHOWN, marks.lost.length);
    const some = range(count).map((n) => Math.floor((n * marks.lost.length) / count));
    const pictures = await examplePixels(some.map((n) => marks.lost[n]));

    const [now, was] = [marks.right, marks.before].map((right) =>
      DIGITS.map((n) => right[n] / marks.count[n]),
    );
    const hurt = DIGITS.filter((n) => was[n] - now[n] > HURT).sort((a, b) => now[a] - now[b]);
    const share = sum(marks.right) / sum(marks.count);
    diagram.answers.show(
      now.map((share, n) => {
        const best = hurt.includes(n);
        return { share, text: fixed(100 * share, 0), colour: best ? "bad" : "kind2", best };
      }),
    );
    for (const n of DIGITS) diagram.answers.units[n].style.setProperty("--was", String(was[n]));
    fill(overall, "test digits read right: ", html("b", {}, percent(share, 0)));
    fill(
      lost,
      count > 0 && div("title", "Some that it now misreads, with its answers"),
      div(
        "thumbnails",
        some.map((at, n) => {
          const [example, answer] = [marks.lost[at], marks.lost_answers[at]];
          const label = `Written as ${marks.lost_labels[at]} and read as ${answer}`;
          return thumbnail(pictures[n], label, `“${answer}”`, () => changeDigit({ example }));
        }),
      ),
    );
    figure.data = { off: silenced, ...marks };
    const state = `With ${counted(silenced.length, "neuron")} off, it reads ${percent(share)} of the test digits right.`;
    if (cut) return judge(figure, silenced.length >= cut && share >= par, state);
    const names = listed(hurt.map((n) => `${n}s`));
    figure.say(
      silenced.length
        ? state
        : `With every neuron on, it reads ${percent(share)} of the test digits right.`,
      hurt.length > 0 && ` The ${names} suffer: dark red is what they have lost.`,
    );
  });
}
