// Measuring a small network that came as a file, on its own pictures if this browser has them.

import { ask } from "../../../core/api.js";
import { counted } from "../../../core/numbers.js";
import { collection } from "../collection/store.js";
import { asExamples, examplesOf } from "./examples.js";

/** @param {Opened} opened @returns {Promise<Outcome>} */
export async function reopen({ name, source, file: given }) {
  const file = /** @type {NetworkFile} */ (given);
  /** @param {string} words @param {Partial<Outcome>} found */
  const outcome = (words, found = {}) => {
    const note = `Opened ${name}, which knows ${file.kinds.join(", ")}. ${words}`.trim();
    return { origin: name, source, file, note, ...found };
  };
  if (source === "shapes") return outcome("", { study: await ask("study", { network: file }) });

  const examples =
    source === "own" ? asExamples(collection.value?.pictures ?? []) : await examplesOf(source);
  const elsewhere = outcome("This browser does not hold its pictures, so try it on a new one.");
  if (examples?.pictures[0]?.length !== file.preparation.side ** 2) return elsewhere;
  if (!file.kinds.every((kind) => examples.labels.includes(kind))) return elsewhere;
  const { items, ...named } = examples;
  const body = { network: file, collection: source === "own" ? named : source };
  const { network, split } = await ask("split", body);
  if (!split) return elsewhere;

  const [among, withheld] = [split.held_out, split.withheld].map((places) => {
    const { pictures, labels } = asExamples(places.map((n) => items[n]));
    return labels.length ? { pictures, labels } : undefined;
  });
  if (!file.kinds.every((kind) => among?.labels.includes(kind))) {
    const words =
      "It was trained on the pictures in this browser, or on copies, so they cannot test it.";
    return outcome(words, { file: network, examples, split });
  }
  const study = await ask("study", { network, among, withheld });
  const seen = split.training.length;
  const left = seen ? `, leaving out ${counted(seen, "picture")} that it was trained on` : "";
  const words = `The figures now measure it on the pictures in this browser${left}.`;
  return outcome(words, { file: network, study, examples, split });
}
