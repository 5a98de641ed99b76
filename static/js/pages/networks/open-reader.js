// The convolutional reader, whole, on the learner's digit. Any cell shows what made it.

import { div, fill } from "../../core/dom.js";
import { argmax } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { isOnRim } from "../../draw/lighting.js";
import { convnetDiagram } from "../../draw/network/convnet.js";
import { colourKey } from "../../draw/network/diagram.js";
import { layersOf, SHOWN } from "../../draw/network/digit-reader.js";
import { shownMaps } from "../../draw/network/layers.js";
import { workingPanel } from "../../draw/network/working.js";
import { answerColour } from "../../state/answer-bars.js";
import { AUTO, digit, EMPTY } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls } from "../../ui/controls.js";
import { explainer } from "../../ui/explainer.js";
import { slideButton } from "../../ui/playing.js";

/** @typedef {import("../../draw/network/layers.js").Spot} Spot */

/** In this lesson's words, where they differ from the home page's. */
const HEADINGS = [
  { title: "your digit" },
  { title: "feature maps", note: "convolution" },
  { title: "keep the best", note: "ReLU, pooling" },
  { title: "filter again" },
  { title: "keep the best", note: "ReLU, pooling" },
  { title: "hidden layer" },
  { title: "its answer", note: "from 10 scores" },
];

/** The strongest cell whose filter does not hang over the edge, if any. @param {number[]} values */
function strongestInside(values) {
  const side = Math.sqrt(values.length);

  return argmax(
    values.map((value, n) => (side % 1 === 0 && isOnRim(n, side) ? value - 1e6 : value)),
  );
}

/** @param {Figure} figure */
export default function (figure) {
  /** @param {number[]} list A layer, and which of its maps. */
  const fits = (list) =>
    list.length === 2 && list[0] > 0 && list[0] < HEADINGS.length && list.every(Number.isInteger);
  const opened = numbers("reader-map", [1, AUTO], AUTO, 63, fits);
  const cell = number("reader-cell", AUTO, AUTO, 127);
  const [exact, pointed] = [
    new Signal(/** @type {Reading?} */ (null)),
    new Signal(/** @type {Spot?} */ (null)),
  ];
  const diagram = convnetDiagram((spot) => {
    play.stop();
    if (String(opened.value) !== String([spot.layer, spot.map])) opened.set([spot.layer, spot.map]);
    cell.set(spot.cell);
  });
  const play = slideButton(figure, cell, () => {
    const layers = traced.value?.layers ?? [];
    if (layers[opened.value[0]]?.kind === "dense") opened.set(opened.initial);
    const layer = layers[opened.value[0]];
    return layer?.maps[shownMaps(layer)[0]].length ?? 1;
  });
  diagram.classList.add("answer", "reading-digit");
  const panel = workingPanel(figure);
  figure.show(
    diagram,
    colourKey("above zero: a match", "below zero", "zero: nothing found"),
    div("under-network", controls(play, yourDigit(figure)), panel),
  );

  const traced = figure.follow([digit], async ([{ counts, empty }], ask) => {
    const [read, { weights, biases }] = await Promise.all([
      ask("digits/read", { counts, reader: "conv", inside: SHOWN, decimals: 4 }),
      ask("digits/filters"),
    ]);
    const filters = weights.map((each, n) => ({ weights: [each], bias: biases[n] }));
    return { read, empty, filters, layers: layersOf(read, !empty) };
  });
  const explain = explainer(figure, exact, pointed, show);
  figure.follow(
    [traced, opened, cell, play.playing],
    ([{ read, empty, layers }, [layer, wanted], at]) => {
      const maps = shownMaps(layers[layer]);
      const map = maps.includes(wanted) ? wanted : maps[0];
      const values = layers[layer].maps[map];
      exact.set(read);
      pointed.set(empty ? null : { layer, map, cell: at in values ? at : strongestInside(values) });
      show();
    },
  );

  function show() {
    const spot = pointed.value;
    if (!traced.value) return;
    const { read, filters, layers: plain } = traced.value;
    const found = explain(plain, read, spot);
    const layers = found.layers.map((layer, at) => ({
      ...layer,
      ...(at === 1 && {
        neurons: filters,
        filters: { title: "filters", note: `${SHOWN} of ${filters.length}` },
      }),
      ...HEADINGS[at],
      classes: layer.classes?.map((each, n) => ({
        ...each,
        colour: answerColour(n, digit.value?.label),
      })),
    }));
    diagram.show(layers, spot, play.playing.value && layers[spot?.layer ?? 0].kind !== "dense");
    fill(panel.terms, found.drawing);
    figure.say(spot ? (found.sentence ?? "Fetching its weights…") : EMPTY);
    figure.data = { spot, ...read };
  }
}
