// Opening a saved network, with its pictures where this browser has them.

import { ask } from "../../../core/api.js";
import { streamTraining } from "../../../core/stream.js";
import { picturesOf } from "./plan.js";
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
  const named = await picturesOf(file.preparation.side === 8 ? "digits" : "own");
  const wanted = [...file.kinds, .../** @type {string[]} */ (file.recipe.withheld ?? [])];
  if (
    named?.pictures[0]?.length !== file.preparation.side ** 2 ||
    !wanted.every((kind) => named.labels.includes(kind))
  ) {
    present(chosen.name, file);
    return `${opened} This browser does not hold its pictures, so try it on a new one.`;
  }
  // A training of no epochs gives the recipe's split of the pictures.
  const collection = { pictures: named.pictures, labels: named.labels };
  const [{ split }] = await streamTraining(
    { network: { ...file.recipe, kinds: file.kinds, epochs: 0 }, collection },
    () => {},
  );
  const [among, withheld] = [split?.held_out, split?.withheld].map((places) => {
    const { pictures, labels } = picked(named, places ?? []);
    return labels.length ? { pictures, labels } : undefined;
  });
  present(chosen.name, file, await ask("study", { network: file, among, withheld }), named, split);
  return `${opened} The figures now measure it on the pictures in this browser. If those have changed since, some may be ones that it trained on.`;
}
