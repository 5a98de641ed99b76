// The same 64 numbers, given to the linear reader and to the convolutional one.

import { div, fill, html } from "../../core/dom.js";
import { range, reach, roughly } from "../../core/numbers.js";
import { board, STRONG } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { wire } from "../../draw/wire.js";
import { verdictBars } from "../../state/answer-bars.js";
import { changeDigit, digit, EMPTY, marks, reading, stored } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls } from "../../ui/controls.js";

/** @param {string} name @param {string} inside What its pictures show. @param {number} count */
function readerPanel(name, inside, count) {
  const [pictures, answer] = [
    range(count).map(() => pixels()),
    verdictBars(`${name} reader’s probabilities`),
  ];
  const workings = html("div", { class: "workings", role: "img", "aria-label": inside }, pictures);
  const steps = div(
    "one-reader",
    step(`${name} reader`, div("", workings, div("hint", inside))),
    step(answer.name, answer.bars),
  );
  return { pictures, answer, workings, steps };
}

/** @param {Figure} figure */
export default function (figure) {
  const linear = readerPanel("Linear", "ink → ten stencils", 10);
  const conv = readerPanel("Convolutional", "ink → maps like these → a list → ten stencils", 3);
  const [image, meant] = [board("Your digit"), html("span")];
  const diagram = flow(
    "duelling",
    step(yourDigit(figure), image, meant),
    div("branches", linear.steps, conv.steps),
  );
  const mistakes = figure.follow([marks], ([{ labels, answers }]) =>
    range(labels.length).filter((n) => labels[n] !== answers[n]),
  );
  function nextMistake() {
    const all = mistakes.value ?? [];
    const example = all.find((n) => n > (digit.value?.example ?? -1)) ?? all[0];
    if (example !== undefined) changeDigit({ example });
  }
  figure.show(
    diagram,
    controls(button("Try one that fools the linear reader", nextMistake, { class: "primary" })),
  );

  figure.follow([reading, stored], async ([read, { weights }], ask) => {
    const [
      second,
      {
        conv1: [maps],
      },
    ] = await Promise.all([
      ask("digits/read", { counts: read.counts, reader: "conv" }),
      ask("feature-maps", { network: "digit-reader", pictures: [read.point], decimals: 2 }),
    ]);
    const fits = maps.map((map) => map.flat().map((value) => Math.max(value, 0)));
    const liveliest = fits.toSorted((a, b) => Math.max(...b) - Math.max(...a));
    image.show(read.point);
    fill(meant, read.label !== undefined && `meant as ${read.label}`);
    for (const [n, picture] of linear.pictures.entries()) picture.show(weights[n], STRONG);
    for (const [n, picture] of conv.pictures.entries())
      picture.show(liveliest[n], 0.6 * reach(liveliest[n]));
    linear.answer.show(read);
    conv.answer.show({ ...second, empty: read.empty, label: read.label });
    diagram.connect(
      ...[linear, conv].map(({ workings, answer }) => [
        wire(image, workings),
        ...answer.bars.wiresFrom(workings),
      ]),
    );
    figure.data = {
      counts: read.counts,
      linear: read.probabilities,
      convolutional: second.probabilities,
    };
    const [one, two] = [read, second].map(
      (by) => `${by.digit} (${roughly(by.probabilities[by.digit])})`,
    );
    figure.say(
      read.empty ? EMPTY : `The linear reader says ${one} and the convolutional one ${two}.`,
    );
  });
}
