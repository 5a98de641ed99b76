// Training the digit network with few hidden neurons or more, and watching their stencils grow.

import { div, fill, html } from "../../core/dom.js";
import { counted, percent, reach } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { softmax } from "../../core/softmax.js";
import { asPoint } from "../../draw/board.js";
import { dots, line, round } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { headline } from "../../state/answer-bars.js";
import { digit } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, choice } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { denseDiagram, flowing, probable } from "./parts/dense.js";
import { forward } from "./parts/forward.js";

const WIDTHS = [1, 2, 4, 8, 12];

/** @param {Figure} figure */
export default function (figure) {
  const [hidden, seed] = [option("neurons", WIDTHS, 4), number("grow-seed", 0, 0, 999)];
  const frame = number("grow-step", 0, 0, 30);
  const request = figure.follow([hidden, seed], ([width, start]) => ({
    network: { hidden: width, seed: start },
    decimals: 3,
  }));
  const { now, playback } = recording(figure, "dense/train", request, frame);
  const [said, mark] = [html("span", { class: "answer" }), html("b")];
  const diagram = denseDiagram([yourDigit(figure), "hidden layer", said]);
  const curve = plot("Its mark on the test digits, by epoch", {
    height: 145,
    x: { label: "epoch", domain: [0, frame.max] },
    y: { domain: [0, 1], ticks: [0, 0.5, 1], format: (share) => percent(share, 0) },
  });
  const again = button("New start", () => seed.set((seed.value + 1) % (seed.max + 1)));
  figure.show(
    playback(6, choice("Neurons", hidden, WIDTHS)),
    diagram,
    div("mark-strip", div("tally", mark, "of the test digits read right"), curve, again),
  );

  figure.follow([now, digit], ([{ body, lines, at, line: epoch }, { counts, empty, label }]) => {
    const point = asPoint(counts);
    const [activations, scores] = forward(epoch.layers, point);
    const read = { probabilities: softmax(scores), empty, label };
    // On the scale of the finished network, so that the stencils and the wires are seen to grow.
    const [stencil, outOf] = lines[lines.length - 1].layers.map(({ weights }) =>
      reach(weights.flat()),
    );
    diagram.show({
      ...flowing(point, epoch.layers, activations),
      outOf: epoch.layers[1].weights,
      limits: {
        stencil: 0.6 * stencil,
        into: stencil,
        outOf,
        value: Math.max(reach(activations), 3),
      },
    });
    diagram.answers.show(probable(read));
    fill(said, headline(read));

    const shares = lines.map((each) => [each.epoch, each.right / each.count]);
    curve.show([
      line(shares, "edge", { width: 1.3 }),
      line(shares.slice(0, at + 1), "kind2"),
      dots([shares[at]], () => round("kind2"), 6),
    ]);
    fill(mark, percent(shares[at][1], 0));
    figure.data = { ...body.network, ...epoch, point, activations, ...read };
    figure.say(
      `With ${counted(body.network.hidden, "neuron")} and ${at ? counted(at, "epoch") : "no training"}, it reads ${epoch.right} of the ${epoch.count} test digits right.`,
    );
  });
}
