// The pictures that the small network trains on, for each source.

import { ask } from "../../../core/api.js";
import { sum } from "../../../core/numbers.js";
import { byKind } from "../collection/pictures.js";
import { collection, loaded } from "../collection/store.js";

/** A quarter of a kind is held out. */
const FEWEST = 4;

/** Without the kinds that are still too small. @param {Kept[]} pictures */
export function trainable(pictures) {
  const groups = byKind(pictures);
  return pictures.filter(({ kind }) => !kind || Number(groups.get(kind)?.length) >= FEWEST);
}

/** Sorted, so that the order in which pictures were added changes nothing. @param {{ kind: string }[]} items */
export const kindsIn = (items) => [...byKind(items).keys()].filter(Boolean).sort();

/** @param {(Item & { split?: Side })[]} items @returns {Examples} */
export const asExamples = (items) => ({
  items,
  pictures: items.map(({ grey }) => grey),
  labels: items.map(({ kind }) => kind),
  names: items.map(({ name }) => name),
  splits: items.map(({ split }) => split ?? null),
});

/** @type {WeakMap<object, Item[]>} */
const made = new WeakMap();

/** The same answer gives the same items, which the sphere then knows again. @param {object} answer @param {() => Item[]} make */
function once(answer, make) {
  if (!made.has(answer)) made.set(answer, make());
  return /** @type {Item[]} */ (made.get(answer));
}

/** Shapes are drawn by the server. @param {Source} from @returns {Promise<Examples | undefined>} */
export async function examplesOf(from) {
  if (from === "shapes") return;
  if (from === "own")
    return loaded.then(() => asExamples(trainable(collection.value?.pictures ?? [])));
  const digits = await ask("digits/examples");
  /** @param {number[]} counts @param {number} n */
  const item = (counts, n) => {
    const grey = counts.map((count) => count / 16);
    return { id: `digit ${n}`, name: `digit ${n}`, kind: String(digits.labels[n]), grey };
  };
  return asExamples(once(digits, () => digits.counts.map(item)));
}

/**
 * One of a recipe's sets of shapes, which can be had before it has been trained.
 * @param {Recipe} recipe @param {"held-out" | "withheld"} set @param {string[]} kinds Of each shape.
 */
export async function shapesOf(recipe, set, kinds) {
  const { kinds: taught, withheld, picture_seed, noise, likeness, training_size } = recipe;
  const network = {
    kinds: taught,
    withheld,
    picture_seed,
    noise,
    likeness,
    training_size,
    epochs: 0,
  };
  const drawn = await ask("pictures", { network, pictures: set, decimals: 2 });
  return once(drawn, () =>
    drawn.pictures.map((rows, n) => {
      const name = `${set}/${n}`;
      return { id: name, name, kind: kinds[n], grey: rows.flat() };
    }),
  );
}

/** Tells whether a collection has changed since a link was made. @param {Named | undefined} named */
export const fingerprint = (named) =>
  named && `${named.labels.length}-${Math.round(1000 * sum(named.pictures.map(sum)))}`;

/** What the API calls a source's pictures. @param {Source} from @param {Examples} [examples] */
export async function collectionOf(from, examples) {
  if (from !== "own" || !examples) return examples && from;
  const { items, ...named } = examples;
  const kept = /** @type {Kept[]} */ (items);
  if (!kept.some(({ recording }) => recording)) return named;
  // The frames of one recording must stay on one side, and a reader's split sees to that.
  const { fitToPixels } = await import("./reader.js");
  return { ...named, splits: (await fitToPixels(kept)).splits };
}
