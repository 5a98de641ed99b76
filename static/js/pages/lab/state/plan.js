// What to train on and how. The address holds it, so a link trains the same network.

import { ask } from "../../../core/api.js";
import { sum } from "../../../core/numbers.js";
import { matching, option, Setting } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { SHAPES } from "../../../state/picture.js";
import { everyPicture, opened, own } from "./storage.js";

/** @type {Source[]} */
export const SOURCES = ["shapes", "digits", "own"];
export const source = option("pictures", SOURCES);

/** The form's words for the recipe's fields, by the API's names; `filters` is split in two. */
export const LABELS = /** @type {Record<string, string>} */ ({
  seed: "Seed",
  epochs: "Epochs",
  rate: "Rate",
  batch: "Batch size",
  filters1: "First filters",
  filters2: "Second filters",
  width: "Vector width",
  activation: "Activation",
  standardise: "Standardise",
  training_size: "Training pictures",
  picture_seed: "Pictures’ seed",
  noise: "Noise",
  likeness: "Likeness",
  held_out: "Share held out",
  momentum: "Momentum",
  decay: "Rate decays",
  distort: "Distortion",
});

/** @typedef {{ min?: number, max?: number, step: 1 | "any", options?: (string | boolean)[] }} Field */

/** What a field may hold, from the server's schema. @param {Answers["recipes"]} recipes */
export function fieldOf(recipes, /** @type {string} */ name) {
  /** @type {any} */
  const whole = recipes.fields[name.replace(/\d$/, "")];
  const schema = whole.items ?? whole.anyOf?.[0] ?? whole;
  return /** @type {Field} */ ({
    min: schema.minimum ?? schema.exclusiveMinimum + 1e-6,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
    options: schema.type === "boolean" ? [false, true] : schema.enum,
  });
}

/** @param {Answers["recipes"]} recipes @param {string} name @param {Source} from */
export const applies = ({ only }, name, from) =>
  !only[name] || (only[name] === "shapes") === (from === "shapes");

/** A field's value from its text, if that is allowed. @param {Field} field @param {string} text */
function readField({ min = 0, max = 0, step, options }, text) {
  if (options) return options.find((value) => String(value) === text);
  const value = text ? Number(text) : Number.NaN;
  return value >= min && value <= max && (step === "any" || value % 1 === 0) ? value : undefined;
}

/** Each as typed, or "" where the default stands. They are checked when the form is read. */
export const fields = Object.fromEntries(
  Object.keys(LABELS).map((name) => [name, matching(name, "", /^[\w.+-]{1,30}$/)]),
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

/** The form as it stands, with the defaults filled in. @param {CallApi} asking */
async function currentForm(asking = ask) {
  const from = source.value;
  const [recipes, pictures] = await Promise.all([asking("recipes"), picturesOf(from)]);
  const { filters, ...defaults } = recipes[from === "shapes" ? "shapes" : "collection"];
  const [filters1, filters2] = /** @type {number[]} */ (filters);
  const usual = /** @type {Recipe} */ ({ ...defaults, filters1, filters2 });
  const values = Object.fromEntries(
    Object.entries(fields).map(([name, typed]) => [
      name,
      readField(fieldOf(recipes, name), typed.value) ?? usual[name],
    ]),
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
  const recipes = await ask("recipes");
  const fitting = Object.entries(plan.recipe).filter(([name]) =>
    applies(recipes, name, plan.source),
  );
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
  withheld.set(null);
  for (const setting of Object.values(fields)) setting.set("");
}
