// Opening a saved network, with its pictures where this browser has them.

import { ask } from "../../../core/api.js";
import { counted } from "../../../core/numbers.js";
import { collectionOf, picturesOf } from "./plan.js";
import { present } from "./results.js";
import { forgetRun } from "./runs.js";
import { picked } from "./storage.js";

/** Gives back a sentence on what was opened. @param {File} chosen */
export async function reopen(chosen) {
  /** @type {NetworkFile} */
  const given = await new Response(chosen).json().catch(() => {
    throw new Error(`${chosen.name} is damaged or is no network file: it is not valid JSON.`);
  });
  if (!given?.weights && !given?.format)
    throw new Error(`${chosen.name} is no network file: it holds no weights.`);
  const file = await ask("network", { network: given });
  forgetRun();
  const opened = `Opened ${chosen.name}, which knows ${file.kinds.join(", ")}.`;
  if (file.trained_on === "shapes") {
    present(chosen.name, file, await ask("study", { network: file }));
    return opened;
  }
  // A file of format 1 does not say where its pictures came from, but the server can tell.
  /** @type {Source[]} */
  const sources =
    file.trained_on === "digits" ? ["digits"] : file.fingerprints ? ["own"] : ["own", "digits"];
  for (const source of sources) {
    const said = await measure(chosen.name, file, source);
    if (said) return `${opened} ${said}`;
  }
  present(chosen.name, file);
  return `${opened} This browser does not hold its pictures, so try it on a new one.`;
}

/**
 * Show the network on those of a source's pictures that it was not trained on.
 * @param {string} name @param {NetworkFile} file @param {Source} source
 */
async function measure(name, file, source) {
  const named = await picturesOf(source);
  if (named?.pictures[0]?.length !== file.preparation.side ** 2) return;
  if (!file.kinds.every((kind) => named.labels.includes(kind))) return;
  const collection = collectionOf(source, named);
  const { network, split } = await ask("split", { network: file, collection });
  if (!split) return;
  const [among, withheld] = [split.held_out, split.withheld].map((places) => {
    const { pictures, labels } = picked(named, places);
    return labels.length ? { pictures, labels } : undefined;
  });
  if (!file.kinds.every((kind) => among?.labels.includes(kind))) {
    present(name, network);
    return "It was trained on the pictures in this browser, or on copies, so they cannot test it.";
  }
  present(name, network, await ask("study", { network, among, withheld }), named, split);
  const seen = split.training.length;
  const left = seen ? `, leaving out ${counted(seen, "picture")} that it was trained on` : "";
  return `The figures now measure it on the pictures in this browser${left}.`;
}
