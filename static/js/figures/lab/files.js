// Saving and reopening a network, and exporting its vectors.

import { picturesOf } from "../../lab/plan.js";
import { network, present } from "../../lab/runs.js";
import { picked } from "../../lab/storage.js";
import { csv, tsv } from "../../lab/tables.js";
import { ask } from "../../lib/api.js";
import { button, controls, fileButton } from "../../lib/controls.js";
import { div } from "../../lib/dom.js";
import { download } from "../../lib/saving.js";
import { streamTraining } from "../../lib/stream.js";
import { measured } from "../../state/subject.js";

/** @param {Figure} figure */
export default function (figure) {
  /** @param {string} name @param {(rows: Awaited<ReturnType<typeof exported>>) => string} write */
  const exporter = (name, write) =>
    button(name, () => figure.attempt(async () => download(name, write(await exported()))));
  const save = button(
    "Save the network",
    () => download("network.json", JSON.stringify(network.value)),
    { class: "needs-network" },
  );
  const open = fileButton("Open a network", { accept: ".json,application/json" }, ([file]) =>
    figure.attempt(async () => figure.say(await reopen(file))),
  );
  figure.show(
    controls(save, open),
    div(
      "controls needs-measured",
      exporter("vectors.csv", (rows) =>
        csv([
          [
            "name",
            "kind",
            "set",
            "named",
            "x",
            "y",
            "z",
            ...rows[0].vector.map((_, n) => `v${n + 1}`),
          ],
          ...rows.map(({ about, point, vector }) => [
            ...about,
            ...(point ?? [null, null, null]),
            ...vector,
          ]),
        ]),
      ),
      exporter("vectors.tsv", (rows) => tsv(rows.map(({ vector }) => vector))),
      exporter("metadata.tsv", (rows) =>
        tsv([["name", "kind", "set", "named"], ...rows.map(({ about }) => about)]),
      ),
    ),
  );
}

/** A row for each held-out and withheld picture. */
async function exported() {
  const about = /** @type {Measured} */ (measured.value);
  const { study, network } = about;
  const sets = study.withheld ? [about.heldOut, about.withheld] : [about.heldOut];
  const [drawn, ...answers] = await Promise.all([
    ask("sphere", { network, among: about.among(), pictures: sets[1] }),
    ...sets.map((pictures) => ask("vectors", { network, pictures })),
  ]);
  const points = [...drawn.points, ...drawn.placed];
  return answers
    .flatMap(({ vectors }) => vectors)
    .map((vector, n) => ({
      about: [
        about.name(n),
        study.kinds[study.labels[n]],
        n < study.count ? "held-out" : "withheld",
        study.taught[study.named[n]],
      ],
      point: points[n],
      vector,
    }));
}

/** Gives back a sentence on what was opened. @param {File} chosen */
async function reopen(chosen) {
  /** @type {NetworkFile} */
  const given = await new Response(chosen).json().catch(() => {
    throw new Error(`${chosen.name} is damaged or is no network file: it is not valid JSON.`);
  });
  if (!given?.weights && !given?.format)
    throw new Error(`${chosen.name} is no network file: it holds no weights.`);
  const file = await ask("network", { network: given });
  const opened = `Opened ${chosen.name}, which knows ${file.kinds.join(", ")}.`;
  if (file.trained_on === "shapes") {
    present(file, await ask("study", { network: file }));
    return opened;
  }
  const named = await picturesOf(file.preparation.side === 8 ? "digits" : "own");
  const wanted = [...file.kinds, .../** @type {string[]} */ (file.recipe.withheld ?? [])];
  if (
    named?.pictures[0]?.length !== file.preparation.side ** 2 ||
    !wanted.every((kind) => named.labels.includes(kind))
  ) {
    present(file);
    return `${opened} This browser does not hold its pictures, so try it on a new one above.`;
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
  present(file, await ask("study", { network: file, among, withheld }), named, split);
  return `${opened} The figures above now measure it on the pictures in this browser. If those have changed since, some may be ones that it trained on.`;
}
