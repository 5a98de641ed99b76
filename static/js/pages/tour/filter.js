// The network diagram, cut down to one filter of the convolutional reader on the learner's digit.

import { argmax, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { convnetDiagram } from "../../draw/network/convnet.js";
import { colourKey } from "../../draw/network/diagram.js";
import { digit, EMPTY } from "../../state/digit.js";
import { controls } from "../../ui/controls.js";
import { slideButton } from "../../ui/playing.js";

const FLAT_STROKES = 1; // its place among the liveliest filters; a test checks what it looks for
const [STRONGEST, CELLS] = [-1, 64];

/** @param {Figure} figure */
export default function (figure) {
  const cell = number("filter-cell", STRONGEST, STRONGEST, CELLS - 1);
  const play = slideButton(figure, cell, () => CELLS);
  const diagram = convnetDiagram((spot) => {
    play.stop();
    cell.set(spot.cell);
  }, 0);
  diagram.classList.add("answer", "one-filter");
  figure.show(diagram, colourKey("on the right: it fits", "it does not"), controls(play));

  const traced = figure.follow([digit], async ([{ counts }], ask) => {
    const body = { counts, reader: "conv", inside: FLAT_STROKES + 1, decimals: 4 };
    const { inside, point } = await ask("digits/read", body);
    const round = inside?.rounds[0];
    const neuron = await ask(`digits/neurons/conv1/${round?.filters[FLAT_STROKES]}`);
    /** @type {import("../../draw/network/layers.js").Layer[]} */
    const layers = [
      { kind: "picture", title: "your digit", maps: [point] },
      {
        kind: "convolution",
        filters: { title: "filter" },
        title: "where it fits",
        maps: [round?.maps[FLAT_STROKES].flat() ?? []],
        neurons: [neuron],
      },
    ];
    return layers;
  });

  figure.follow([traced, cell, play.playing], ([layers, wanted, sliding]) => {
    const [values] = layers[1].maps;
    const at = wanted === STRONGEST ? argmax(values) : wanted;
    diagram.show(layers, { layer: 1, map: 0, cell: at }, sliding);
    figure.data = { cell: at, layers };
    const fit = values[at] > 0.5 ? "fits well" : values[at] > 0 ? "fits a little" : "does not fit";
    figure.say(digit.value?.empty ? EMPTY : `Here it ${fit}: it scores ${fixed(values[at], 2)}.`);
  });
}
