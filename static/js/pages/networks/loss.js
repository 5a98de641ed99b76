// From the probability of the right answer to the loss, while a network trains.

import { fill, html } from "../../core/dom.js";
import { chance, fixed, percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { area, line } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { answerBars } from "../../state/answer-bars.js";
import { EMPTY } from "../../state/digit.js";
import { labelled, labelMenu } from "../../state/labelled.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { ball } from "./parts/ball.js";

/** @param {Figure} figure */
export default function (figure) {
  const epoch = number(
    "loss-epoch",
    Number(figure.dataset.young),
    0,
    Number(figure.dataset.epochs),
  );
  const [image, bars, name] = [
    board("Your digit"),
    answerBars("Probability of each digit"),
    html("span", { class: "answer" }),
  ];
  const chart = plot("The loss, by the probability of the right answer", {
    x: { domain: [0, 1], format: (share) => percent(share, 0) },
    y: {},
    height: (width) => Math.min(0.62 * width, 330),
  });
  const diagram = flow(
    "judging",
    step(yourDigit(figure), image, labelMenu()),
    step("its probabilities", bars),
    step(name, chart),
  );
  figure.show(controls(player(figure, "Train", epoch), slider("Epochs", epoch)), diagram);

  const history = figure.follow([labelled], async ([current], ask) => ({
    ...current,
    ...(await ask("gradients/loss", { counts: current.counts, label: current.label })),
  }));
  figure.follow([history, epoch], ([{ counts, label, empty, probabilities, losses }, at]) => {
    const [share, loss] = [probabilities[at][label], losses[at]];
    const top = Math.max(4, Math.ceil(Math.max(...losses)));
    const curve = range(201)
      .map((n) => top * (n / 200) ** 2)
      .map((height) => [Math.exp(-height), height]);
    image.show(asPoint(counts));
    // Which digit wins is nothing to the loss, so only the right one stands out.
    const shares = empty ? [] : probabilities[at];
    bars.showLengths(shares, shares.map(chance), [], label);
    fill(name, "its loss ", !empty && html("b", { class: "said loss" }, fixed(loss, 2)));
    chart.show(
      [
        area([...curve, [0, top], [0, 0]], "bad"),
        line(curve, "bad"),
        !empty &&
          line(
            [
              [share, 0],
              [share, loss],
              [0, loss],
            ],
            "focus",
            { dashed: true, width: 1.5 },
          ),
        !empty && ball([share, loss]),
      ],
      { x: { label: `probability given to ${label}` }, y: { domain: [0, top] } },
    );
    diagram.connect(bars.wiresFrom(image));
    figure.data = { label, epoch: at, probabilities, losses };
    const given = chance(share) || "under 1%";
    figure.say(
      empty
        ? EMPTY
        : `The right answer, ${label}, gets ${given}. That is a loss of ${fixed(loss, 2)}.`,
    );
  });
}
