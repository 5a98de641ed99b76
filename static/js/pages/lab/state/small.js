// The chosen small network, as the workbench and the vector lesson's figures each want it.

import { ask } from "../../../core/api.js";
import { counted, percent, sum, whole } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { latest, shapesExperiment } from "../../../state/current-network.js";
import { inBackground } from "./background.js";
import { asExamples, shapesOf } from "./examples.js";
import { greyFor } from "./greying.js";
import { ownStyles, smallModel, stylesOf } from "./model.js";
import { outcome } from "./outcome.js";
import { nearestTo, placeOn, unit } from "./vectors.js";

export const smallTrouble = new Signal(/** @type {Trouble?} */ (null));

/** @param {Study} study @returns {Score} */
function scoreOf({ accuracy, count, labels, taught, rulers }) {
  const held = labels.slice(0, count);
  const commonest = Math.max(
    ...taught.map((_, kind) => sum(held.map((label) => +(label === kind)))),
  );
  const [share, pixels] = [Number(accuracy), rulers.pixel_distance.found / count];
  const right = Math.round(share * count);
  return { right, tested: count, accuracy: share, chance: commonest / count, pixels };
}

/** @param {Score} score */
export const scoreWords = ({ right, tested, accuracy, chance, pixels }) =>
  `names ${whole(right)} of ${counted(tested, "unseen picture")} rightly (${percent(accuracy, 0)}), where guessing gets ${percent(chance, 0)} and pixels alone ${percent(pixels, 0)}.`;

/** @param {Outcome} given @param {Score?} score */
function adviceOn({ source, examples, file }, score) {
  if (!score || !examples || source !== "own" || score.accuracy >= 0.9) return null;
  const items = /** @type {Kept[]} */ (examples.items);
  if (items.some(({ suits }) => suits === "photo"))
    return "It sees only 16 × 16 grey pixels, and learns from nothing but these. Try a pretrained network.";
  if (items.length < 30 * file.kinds.length)
    return "It learns from nothing but these pictures. Add more of each kind, and vary them.";
  return "Look at its mistakes for two kinds that overlap.";
}

/** The test pictures, then the withheld ones, then any others of someone's own. @param {Outcome} given */
async function itemsOf({ source, file, study, examples, split, run }) {
  if (source === "shapes" && study) {
    const kinds = study.labels.map((label) => study.kinds[label]);
    const recipe = /** @type {Recipe} */ (file.recipe);
    const sets = await Promise.all([
      shapesOf(recipe, "held-out", kinds),
      study.withheld ? shapesOf(recipe, "withheld", kinds.slice(study.count)) : [],
    ]);
    return {
      items: sets.flat(),
      sets: kinds.map((_, n) => (n < study.count ? "held-out" : "withheld")),
    };
  }
  if (!examples || !split) return { items: [], sets: [] };
  /** @param {number[]} places @param {string} set */
  const marked = (places, set) =>
    places.map((n) => /** @type {const} */ ([examples.items[n], set]));
  const own = source === "own";
  const sets = new Map([
    ...marked(split.held_out, "held-out"),
    ...marked(split.withheld, "withheld"),
    ...marked(own ? split.training : [], "training"),
  ]);
  for (const item of own ? (run?.collection ?? examples.items) : [])
    if (!sets.has(item)) sets.set(item, "unused");
  return { items: [...sets.keys()], sets: [...sets.values()] };
}

/** What the Pixels encoder gets on the same split, which is fairer to it than a few neighbours. @param {Item[]} items @param {string[]} sets */
async function pixelScore(items, sets) {
  const sides = /** @type {Record<string, Side>} */ ({ training: "train", "held-out": "test" });
  const pictures = /** @type {Kept[]} */ (items).flatMap((item, n) =>
    sides[sets[n]] ? { ...item, split: sides[sets[n]] } : [],
  );
  const { fitToPixels, MOST_PICTURES } = await import("./reader.js");
  return pictures.length > MOST_PICTURES ? null : (await fitToPixels(pictures)).pixels;
}

/** The sphere as the run's last epoch left it, so that nothing jumps at the end. @param {Outcome} given */
function sphereOf({ file: { sphere }, run }) {
  const turn = run?.lines.at(-1)?.turn;
  if (!turn) return sphere;
  /** @param {number} to */
  const axis = (to) =>
    sphere.centre.map((_, n) => sum(sphere.axes.map((from, k) => from[n] * turn[k][to])));
  return { centre: sphere.centre, axes: [0, 1, 2].map(axis) };
}

/** @param {Outcome} given @returns {Promise<Model>} */
async function modelOf(given) {
  const { origin, source, file, study, note } = given;
  const { items, sets } = await itemsOf(given);
  // The server has the shapes, and to more decimals.
  const pictures = items.map(({ id, grey }) => (source === "shapes" ? id : grey));
  const { vectors = [], named = [] } = items.length
    ? await ask("vectors", { network: file, pictures })
    : {};
  const [directions, sphere] = [vectors.map(unit), sphereOf(given)];
  // Withheld shapes and digits have a figure of their own, and would only muddle the training's.
  const drawn = directions.map((each, n) =>
    source !== "own" && sets[n] === "withheld" ? unit([]) : each,
  );

  /** @param {Tried} tried @returns {Promise<Read>} */
  async function read(tried) {
    const itself = "picture" in tried ? items.findIndex(({ id }) => id === tried.picture.id) : -1;
    const seen = await greyFor(tried, file);
    const network = { ...file, fingerprints: null }; // a third of it, and only scoring needs them
    const found = await ask("vectors", { network, pictures: [seen], unlike: true });
    const direction = unit(found.vectors[0]);
    const nearest = nearestTo(drawn, direction, itself);
    // One of its own is no stranger, however odd, unless its kind was never taught.
    const isOwn = file.kinds.includes(items[itself]?.kind);
    const unlike = found.unlike ? found.unlike[0] && !isOwn : undefined;
    const place = placeOn(sphere, direction);
    return { shares: found.probabilities[0], place, nearest, seen, unlike };
  }
  const score = study ? scoreOf(study) : null;
  if (score && source === "own") score.pixels = (await pixelScore(items, sets)) ?? score.pixels;
  return {
    ...{ encoder: "small", origin, source, file, items, sets, score, read },
    styleOf:
      source === "own"
        ? ownStyles(file.kinds)
        : stylesOf(study?.kinds ?? file.kinds, file.kinds.length),
    points: drawn.map((direction) => (direction.length ? placeOn(sphere, direction) : null)),
    named: items.map((_, n) => (study && n < study.count ? study.taught[study.named[n]] : null)),
    vectors: () => vectors,
    exact: { named, points: directions.map((direction) => placeOn(file.sphere, direction)) },
    verdict: [note, score && `It ${scoreWords(score)}`].filter(Boolean).join(" "),
    advice: adviceOn(given, score),
  };
}

/** @param {Model} model @param {NetworkFile} network @param {Study} study @returns {Measured} */
function experimentOf({ source, items, styleOf }, network, study) {
  if (source === "shapes") return shapesExperiment(network, study, "withheld");
  const { pictures, labels, names } = asExamples(items.slice(0, study.labels.length));
  /** @param {number} [count] */
  const first = (count) => ({ pictures: pictures.slice(0, count), labels: labels.slice(0, count) });
  return {
    network,
    study,
    among: (withWithheld) => first(withWithheld ? undefined : study.count),
    heldOut: pictures.slice(0, study.count),
    withheld: pictures.slice(study.count),
    styles: study.kinds.map((kind, n) => ({ ...styleOf(kind), hollow: n >= study.taught.length })),
    picture: (n) => pictures[n],
    name: (n) => names[n],
    pixels: async (indices) => indices.map((n) => pictures[n]),
  };
}

/** What the present `smallModel` was made from. */
export const presented = new Signal(/** @type {Outcome?} */ (null));

inBackground(
  [outcome],
  async ([given]) => {
    const model = given && (await modelOf(given));
    if (given !== outcome.value) return;
    if (model && given?.study) latest.set(experimentOf(model, given.file, given.study));
    presented.value = given;
    smallModel.set(model);
    presented.set(given);
  },
  smallTrouble,
);
