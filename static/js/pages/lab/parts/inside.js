// The small network, whole: as it trains, and then on whatever is being tried.

import { div, fill, html } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { convnetDiagram } from "../../../draw/network/convnet.js";
import { colourKey } from "../../../draw/network/diagram.js";
import { working } from "../../../draw/network/working.js";
import { layersOf } from "../../vectors/parts/layers-of.js";

/** @typedef {import("../../../draw/network/layers.js").Layer} Layer */

const MOST_MAPS = 8;
const TITLES = ["picture", "maps", "pooled", "maps", "pooled", "vector", "name"];
const IDLE =
  "Each filter looks for a pattern, and its map shows where. Pooling shrinks the maps, and blank means zero. The vector boils them down to a few numbers. Point at any cell to see what made it.";

/** The lesson's layers, for a network of any recipe. @param {Layer[]} layers @param {Recipe} recipe @param {Model["styleOf"]} styleOf */
const suited = (layers, { activation }, styleOf) =>
  layers.map((layer, at) => ({
    ...layer,
    title: TITLES[at],
    note: undefined,
    filters: layer.filters && { title: "filters" },
    shown: layer.kind === "dense" ? undefined : range(Math.min(layer.maps.length, MOST_MAPS)),
    activation:
      layer.activation &&
      /** @type {Layer["activation"]} */ (activation === "relu" ? "ReLU" : "tanh"),
    classes: layer.classes?.map((each) => ({ ...each, colour: styleOf(each.name).colour })),
  }));

/** A line of a training brings only the weights that are drawn. @param {NonNullable<Line["inside"]>} inside @param {string[]} kinds */
function layersInTraining(
  { picture, maps, filters, vector, score_weights, scores, probabilities },
  kinds,
) {
  const found = Object.fromEntries(Object.entries(maps).map(([name, each]) => [name, [each]]));
  const weights = {
    conv1: filters,
    conv1_bias: [],
    conv2: [],
    vector: [],
    scores: score_weights,
    scores_bias: [],
  };
  const answers = [
    picture,
    { ...found, vectors: [vector], scores: [scores], probabilities: [probabilities] },
    { kinds, weights },
  ];
  return layersOf(.../** @type {Parameters<typeof layersOf>} */ (/** @type {unknown} */ (answers)));
}

/**
 * @param {Figure} figure
 * @param {Signal<{ lines: Line[], epoch: number, styleOf: Model["styleOf"] } | Answer | null>} subject
 */
export function inside(figure, subject) {
  const spot = new Signal(/** @type {import("../../../draw/network/layers.js").Spot?} */ (null));
  const [diagram, sum] = [
    convnetDiagram((at) => spot.set(at)),
    html("p", { class: "hint centred" }),
  ];
  diagram.onpointerleave = ({ pointerType }) => pointerType === "mouse" && spot.set(null);

  const traced = figure.follow([subject], async ([now], ask) => {
    if (!now) return null;
    if ("lines" in now) {
      const [{ kinds, recipe }, look] = [
        now.lines[0],
        now.lines.slice(0, now.epoch + 1).findLast((line) => line.inside),
      ];
      const layers =
        look?.inside && suited(layersInTraining(look.inside, kinds), recipe, now.styleOf);
      return layers
        ? { layers, words: `One test picture’s way through the network, at epoch ${look.epoch}.` }
        : null;
    }
    const file = /** @type {NetworkFile} */ (now.model.file);
    const { side } = file.preparation;
    const rows = range(side).map((row) => now.seen?.slice(row * side, (row + 1) * side) ?? []);
    // This is sent at every move of the pen, so it leaves out the file's records of its pictures.
    const network = { ...file, fingerprints: null, familiar: null };
    const found = await ask("feature-maps", { network, pictures: [now.seen], decimals: 4 });
    const layers = layersOf(rows, found, file);
    return {
      layers: suited(layers, /** @type {Recipe} */ (file.recipe), now.model.styleOf),
      words: "",
    };
  });

  figure.follow([traced, spot], ([now, at]) => {
    if (!now) return;
    const fits = at && !now.words && now.layers[at.layer]?.maps[at.map]?.[at.cell] !== undefined;
    diagram.show(now.layers, fits ? at : null);
    fill(sum, now.words || (fits && working(now.layers, at)?.sentence) || IDLE);
  });
  const key = colourKey("above zero", "below zero");
  key.append(
    html("a", { href: "networks#convolution", target: "_blank" }, "What filters and maps are"),
  );
  return div("inside", diagram, key, sum);
}
