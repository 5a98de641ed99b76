// The same 64 numbers, given to the linear reader and to the convolutional one.

import { fill, html } from "../../core/dom.js";
import { percent, range } from "../../core/numbers.js";
import { changeDigit, digit, EMPTY, marks, reading } from "../../state/digit.js";
import { button, controls } from "../../ui/controls.js";
import { verdictBars } from "./parts/bars.js";
import { board } from "./parts/board.js";
import { flow, step } from "./parts/flow.js";
import { yourDigit } from "./parts/your-digit.js";

/** @param {Figure} figure */
export default function (figure) {
  const [linear, conv] = ["Linear", "Convolutional"].map((name) =>
    verdictBars(`${name} reader’s probabilities`),
  );
  const [image, meant] = [board("Your digit"), html("span")];
  const diagram = flow(
    "duelling",
    step(["linear: ", linear.name], linear.bars),
    step(yourDigit(figure), image, meant),
    step(["convolutional: ", conv.name], conv.bars),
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

  figure.follow([reading], async ([read], ask) => {
    const second = await ask("digits/read", { counts: read.counts, reader: "conv" });
    image.show(read.point);
    fill(meant, read.label !== undefined && `meant as ${read.label}`);
    linear.show(read);
    conv.show({ ...second, empty: read.empty });
    diagram.connect(linear.bars.wiresFrom(image), conv.bars.wiresFrom(image));
    figure.data = {
      counts: read.counts,
      linear: read.probabilities,
      convolutional: second.probabilities,
    };
    const [one, two] = [read, second].map(
      (by) => `${by.digit} (${percent(by.probabilities[by.digit])})`,
    );
    figure.say(
      read.empty ? EMPTY : `The linear reader says ${one} and the convolutional one ${two}.`,
    );
  });
}
