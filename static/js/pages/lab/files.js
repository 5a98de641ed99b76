// Saving and reopening a network, and exporting its vectors.

import { ask } from "../../core/api.js";
import { div } from "../../core/dom.js";
import { download } from "../../core/saving.js";
import { measured } from "../../state/current-network.js";
import { button, controls, fileButton } from "../../ui/controls.js";
import { csv, tsv } from "./parts/tables.js";
import { reopen } from "./state/reopening.js";
import { network } from "./state/results.js";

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
      "controls needs-test-set",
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
