// How to train the small network. The address holds it, so a link trains the same network.

import { ask } from "../../../core/api.js";
import { matching, Setting } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { SHAPES } from "../../../draw/kinds.js";
import { collection } from "../collection/store.js";
import { SOURCES, source } from "./choices.js";
import { collectionOf, examplesOf, fingerprint, kindsIn } from "./examples.js";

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
  shift: "Shift, in pixels",
  relight: "Relight",
  invert: "Invert",
  loss: "Loss",
  temperature: "Temperature",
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

/** A recipe as the form's fields. @param {object} recipe @returns {Recipe} */
function asFields(recipe) {
  const { filters, ...rest } = /** @type {Recipe} */ (recipe);
  const [filters1, filters2] = Array.isArray(filters) ? filters : [];
  return { ...rest, filters1, filters2 };
}

/** Shapes have no `examples`. @param {Answers["recipes"]} recipes @param {Examples} [examples] */
function defaultsFor({ shapes, collection: small, large_collection, large }, examples) {
  if (!examples) return shapes;
  return examples.labels.filter(Boolean).length >= large ? large_collection : small;
}

/** The form as it stands, with the defaults filled in. @param {CallApi} asking */
async function currentForm(asking = ask) {
  const from = source.value;
  const [recipes, pictures] = await Promise.all([asking("recipes"), examplesOf(from)]);
  const usual = asFields(defaultsFor(recipes, pictures));
  const values = Object.fromEntries(
    Object.entries(fields).map(([name, typed]) => [
      name,
      readField(fieldOf(recipes, name), typed.value) ?? usual[name],
    ]),
  );
  const kinds = pictures ? kindsIn(pictures.items) : SHAPES;
  const left = (withheld.value ?? (pictures ? [] : ["ring"])).filter((kind) =>
    kinds.includes(kind),
  );
  return { from, values, kinds, left };
}

export const form = job([source, collection, withheld, ...Object.values(fields)], (_, asking) =>
  currentForm(asking),
);

/** @returns {Promise<Plan>} */
export async function currentPlan() {
  const { from, values, kinds, left } = await currentForm();
  const { filters1, filters2, ...rest } = values;
  const filters = [Number(filters1), Number(filters2)];
  return {
    source: from,
    pictures: fingerprint(await examplesOf(from)),
    recipe: { ...rest, filters, kinds: kinds.filter((kind) => !left.includes(kind)) },
  };
}

/** @type {Record<string, string>} */
export const WORDS = { true: "yes", false: "no", relu: "ReLU", null: "all" };

/**
 * Names every setting that is not the usual one, so no two recipes read alike.
 * @param {Plan} plan @param {Examples} [examples]
 */
async function describePlan({ source: from, recipe }, examples) {
  const recipes = await ask("recipes");
  const defaults = defaultsFor(recipes, examples);
  const [usual, { seed, epochs, ...rest }] = [defaults, { ...defaults, ...recipe }].map(asFields);
  const changed = Object.keys(rest)
    .filter((name) => name !== "kinds" && applies(recipes, name, from))
    .filter((name) => String(rest[name]) !== String(usual[name]))
    .map(
      (name) => `${LABELS[name]?.toLowerCase() ?? name} ${WORDS[String(rest[name])] ?? rest[name]}`,
    );
  const kinds = examples ? kindsIn(examples.items) : SHAPES.slice(0, 4);
  const taught = Array.isArray(recipe.kinds) ? recipe.kinds : kinds;
  if (String(taught) !== String(kinds)) changed.push(`taught ${taught.join(" + ")}`);
  const pictures = from === "own" ? `your ${examples?.items.length} pictures` : from;
  return [pictures, `seed ${seed}`, `${epochs} epoch${epochs === 1 ? "" : "s"}`, ...changed].join(
    ", ",
  );
}

/** What to post to /trainings, and what to call it. @param {Plan} plan */
export async function prepared(plan) {
  const [examples, recipes] = await Promise.all([examplesOf(plan.source), ask("recipes")]);
  if (examples && !examples.items.length) {
    throw new Error("The small network needs two kinds, each with four pictures or more.");
  }
  const fitting = Object.entries(plan.recipe).filter(([name]) =>
    applies(recipes, name, plan.source),
  );
  const body = {
    network: Object.fromEntries(fitting),
    collection: await collectionOf(plan.source, examples),
  };
  return { examples, body, description: await describePlan(plan, examples) };
}

/** @param {any} plan */
export const isPlan = (plan) => SOURCES.includes(plan.source) && plan.recipe instanceof Object;

export function resetForm() {
  withheld.set(null);
  for (const setting of Object.values(fields)) setting.set("");
}
