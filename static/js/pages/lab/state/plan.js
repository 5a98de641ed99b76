// What to train on and how. The address holds it, so a link trains the same network.

import { ask } from "../../../core/api.js";
import { sum } from "../../../core/numbers.js";
import { option, Setting } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { SHAPES } from "../../../state/picture.js";
import { everyPicture, opened, own } from "./storage.js";

/** @type {Source[]} */
export const SOURCES = ["shapes", "digits", "own"];
export const source = option("pictures", SOURCES);

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {[least: number, most: number, step: number | "any"]} [limits]
 * @property {(string | boolean)[]} [options]
 * @property {"shapes" | "collection"} [only]
 */

/**
 * The recipe's fields, by the API's names; `filters` is split in two.
 * @type {Record<string, Field>}
 */
export const FIELDS = {
  seed: { label: "Seed", limits: [0, 2 ** 53 - 1, 1] },
  epochs: { label: "Epochs", limits: [0, 1000, 1] },
  rate: { label: "Rate", limits: [1e-6, 1e6, "any"] },
  batch: { label: "Batch size", limits: [1, 1024, 1] },
  filters1: { label: "First filters", limits: [1, 64, 1] },
  filters2: { label: "Second filters", limits: [1, 64, 1] },
  width: { label: "Vector width", limits: [1, 128, 1] },
  activation: { label: "Activation", options: ["tanh", "relu"] },
  standardise: { label: "Standardise", options: [false, true] },
  training_size: { label: "Training pictures", limits: [2, 20_000, 1] },
  picture_seed: { label: "Pictures’ seed", limits: [0, 2 ** 53 - 1, 1] },
  noise: { label: "Noise", limits: [0, 1, "any"], only: "shapes" },
  likeness: { label: "Likeness", limits: [0, 1, "any"], only: "shapes" },
  held_out: { label: "Share held out", limits: [0.05, 0.9, "any"], only: "collection" },
  momentum: { label: "Momentum", limits: [0, 0.99, "any"] },
  decay: { label: "Rate decays", options: [false, true] },
  distort: { label: "Distortion", limits: [0, 1, "any"] },
};

/** Whether a recipe's field means anything for a source. @param {string} name @param {Source} from */
export const applies = (name, from) =>
  !FIELDS[name]?.only || (FIELDS[name].only === "shapes") === (from === "shapes");

/** A field's value from its text, if that is allowed. @param {Field} field @param {string} text */
export function readField({ limits, options }, text) {
  if (!limits) return options?.find((value) => String(value) === text);
  const [value, [least, most, step]] = [text ? Number(text) : Number.NaN, limits];
  return value >= least && value <= most && (step === "any" || value % 1 === 0) ? value : undefined;
}

/** Null where the default stands. */
export const fields = Object.fromEntries(
  Object.entries(FIELDS).map(([name, field]) => {
    /** @type {Setting<string | number | boolean | null>} */
    const setting = new Setting(name, null, (text) => readField(field, text));
    return [name, setting];
  }),
);

/**
 * A setting that holds JSON which passes `check`.
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} check
 * @returns {Setting<T | null>}
 */
export function jsonSetting(name, check) {
  /** @param {string} text */
  const read = (text) => {
    try {
      return check(JSON.parse(text)) ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  };
  return new Setting(name, null, read, JSON.stringify);
}

/** @type {Setting<string[] | null>} */
export const withheld = jsonSetting("withhold", (kinds) =>
  kinds.every((/** @type {unknown} */ kind) => typeof kind === "string"),
);

/**
 * The pictures of a source; shapes are drawn by the server.
 * @param {Source} from
 * @returns {Promise<Named | undefined>}
 */
export async function picturesOf(from) {
  if (from === "shapes") return;
  if (from === "own") return opened.then(() => own.value);
  const { counts, labels } = await ask("digits/examples");
  const pictures = counts.map((row) => row.map((count) => count / 16));
  return { pictures, labels: labels.map(String), names: labels.map((_, n) => `digit ${n}`) };
}

/** The form as it stands, with the defaults filled in. @param {Ask} asking */
async function currentForm(asking = ask) {
  const from = source.value;
  const [recipes, pictures] = await Promise.all([asking("recipes"), picturesOf(from)]);
  const { filters, ...defaults } = recipes[from === "shapes" ? "shapes" : "collection"];
  const [filters1, filters2] = /** @type {number[]} */ (filters);
  /** @type {Recipe} */
  const usual = { ...defaults, filters1, filters2 };
  const values = Object.fromEntries(
    Object.keys(FIELDS).map((name) => [name, fields[name].value ?? usual[name]]),
  );
  // Sorted, so that the order in which pictures were added changes nothing.
  const kinds = pictures ? [...new Set(pictures.labels)].filter(Boolean).sort() : SHAPES;
  const left = (withheld.value ?? (pictures ? [] : ["ring"])).filter((kind) =>
    kinds.includes(kind),
  );
  return { from, values, kinds, left };
}

export const form = job([source, own, withheld, ...Object.values(fields)], (_, asking) =>
  currentForm(asking),
);

/** @returns {Promise<Plan>} */
export async function currentPlan() {
  const { from, values, kinds, left } = await currentForm();
  const { filters1, filters2, ...rest } = values;
  const filters = [Number(filters1), Number(filters2)];
  return {
    source: from,
    pictures: fingerprint(await picturesOf(from)),
    recipe: { ...rest, filters, kinds: kinds.filter((kind) => !left.includes(kind)) },
  };
}

/** @param {Named | undefined} named */
export const fingerprint = (named) =>
  named && `${named.labels.length}-${Math.round(1000 * sum(named.pictures.map(sum)))}`;

/** @param {Source} from @param {Recipe} recipe */
export const describePlan = (from, { seed, epochs, rate, width, activation }) =>
  `${from === "own" ? "your pictures" : from}, seed ${seed}, ${epochs} epochs, rate ${rate}, ${width}-wide ${activation}`;

/** What to post to /trainings. @param {Plan} plan */
export async function trainingBody(plan) {
  const named = await picturesOf(plan.source);
  if (named && !named.labels.length) {
    throw new Error(
      "This browser holds none of your own pictures yet. A link carries the recipe, but not the pictures.",
    );
  }
  const fitting = Object.entries(plan.recipe).filter(([name]) => applies(name, plan.source));
  const body = {
    network: Object.fromEntries(fitting),
    collection: collectionOf(plan.source, named),
  };
  return { named, body };
}

/** What the API calls a source's pictures. @param {Source} from @param {Named} [named] */
export const collectionOf = (from, named) =>
  from === "digits" ? from : named && everyPicture(named);

export function resetForm() {
  for (const setting of [withheld, ...Object.values(fields)]) setting.set(null);
}
