// The shape network, whole. Any cell shows the path and the arithmetic that made it.

import { div, fill, html } from "../../core/dom.js";
import { argmax } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { convnetDiagram } from "../../draw/network/convnet.js";
import { colourKey } from "../../draw/network/diagram.js";
import { working, workingPanel } from "../../draw/network/working.js";
import { current } from "../../state/picture.js";
import { controls } from "../../ui/controls.js";
import { slideButton } from "../../ui/playing.js";
import { layersOf } from "./parts/layers-of.js";
import { picker } from "./parts/picker.js";

// Only one chapter draws the network, so its styles come with it and not with the page.
// Not awaited here, since Safari then lets a second figure use this module before it has run.
const styled = new Promise((onload, fail) => {
  const href = new URL("../../../css/diagram.css", import.meta.url);
  const onerror = () => fail(new Error("The server could not be reached."));
  document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
});

const STRONGEST = -1; // the cell that is open until one is chosen

/**
 * With the `brief` attribute, it shows only the first filter and its map.
 * @param {Figure} figure
 */
export default async function (figure) {
  await styled;
  // In a link, the layers after the picture are counted from 0.
  /** @param {number[]} list */
  const fits = (list) => list.length === 2 && list[0] < 6 && list.every(Number.isInteger);
  const name = figure.id === "layers" ? "map" : figure.id;
  const opened = numbers(name, [0, 0], 0, 7, fits);
  const cell = number(`${name}-cell`, STRONGEST, STRONGEST, 255);
  const { brief } = figure.dataset;

  /** @param {import("../../draw/network/layers.js").Spot} spot */
  function point(spot) {
    play.stop();
    if (String(opened.value) !== String([spot.layer - 1, spot.map])) {
      opened.set([spot.layer - 1, spot.map]);
    }
    cell.set(spot.cell);
  }
  const diagram = convnetDiagram(point, brief ? 0 : undefined);
  const play = slideButton(figure, cell, () => {
    const layers = traced.value ?? [];
    if ((layers[opened.value[0] + 1]?.kind ?? "dense") === "dense") opened.set([0, 0]);
    return layers[opened.value[0] + 1]?.maps[0].length ?? 1;
  });
  diagram.classList.add("answer");
  diagram.classList.toggle("one-filter", Boolean(brief));
  const panel = workingPanel(figure);
  figure.show(
    diagram,
    colourKey("above zero: a match", "below zero", "zero: nothing found"),
    div("under-network", controls(play, !brief && picker(figure, current)), panel),
  );

  const traced = figure.follow([current.chosen], async ([{ picture }], ask) => {
    const body = { pictures: [picture], decimals: 4 };
    const [{ pictures }, found, file] = await Promise.all([
      ask("pictures", body),
      ask("feature-maps", body),
      ask("network", { decimals: 5 }),
    ]);
    const layers = layersOf(pictures[0], found, file);
    const first = {
      maps: layers[1].maps.slice(0, 1),
      title: "where it fits",
      filters: { title: "filter" },
    };
    return brief ? [layers[0], { ...layers[1], ...first }] : layers;
  });

  figure.follow([traced, opened, cell, play.playing], ([layers, [step, wanted], at, sliding]) => {
    const layer = Math.min(step + 1, layers.length - 1);
    const map = Math.min(wanted, layers[layer].maps.length - 1);
    const values = layers[layer].maps[map];
    const spot = { layer, map, cell: at in values ? at : argmax(values) };
    const sum = working(layers, spot);
    diagram.show(layers, spot, sliding && layers[layer].kind !== "dense");
    fill(panel.terms, sum?.drawing);
    figure.say(sum?.sentence);
    figure.data = { spot, layers };
  });
}
