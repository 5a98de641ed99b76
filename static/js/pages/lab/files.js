// Saving and opening a project or a network, and exporting the vectors.

import { follow } from "../../core/address.js";
import { div, html } from "../../core/dom.js";
import { download } from "../../core/saving.js";
import { csv, tsv } from "../../core/tables.js";
import { button, controls, fileButton } from "../../ui/controls.js";
import { collection } from "./collection/store.js";
import { keepUp } from "./state/background.js";
import { source } from "./state/choices.js";
import { model } from "./state/model.js";
import { inUse, openFile } from "./state/opened.js";

const ABOUT = ["name", "kind", "set", "named"];

/** @param {Figure} figure */
export default function (figure) {
  /** @param {string} name @param {(rows: ReturnType<typeof exported>) => string} write */
  const exporter = (name, write) =>
    button(name, () => download(name, write(exported(/** @type {Model} */ (model.value)))));
  const project = button("Save the project", () =>
    figure.attempt(async () => (await import("./collection/project.js")).saveProject()),
  );
  const save = button("Save the network", () =>
    download("network.json", JSON.stringify(model.value?.file)),
  );
  const open = fileButton("Open a network", { accept: ".json,application/json" }, ([file]) =>
    figure.attempt(async () => {
      await openFile(file, file.name);
      if (document.getElementById("training")) follow("#training");
    }),
  );
  const tables = controls(
    exporter("vectors.csv", (rows) =>
      csv([
        [...ABOUT, "x", "y", "z", ...rows[0].vector.map((_, n) => `v${n + 1}`)],
        ...rows.map(({ about, point, vector }) => [
          ...about,
          ...(point ?? [null, null, null]),
          ...vector,
        ]),
      ]),
    ),
    exporter("vectors.tsv", (rows) => tsv(rows.map(({ vector }) => vector))),
    exporter("metadata.tsv", (rows) => tsv([ABOUT, ...rows.map(({ about }) => about)])),
  );
  const about =
    "For programmers: every picture’s vector. The TSV files load into TensorFlow’s Embedding Projector.";
  const exports = div("stack", html("p", { class: "hint" }, about), tables);
  const explore = fileButton("Open vectors", { multiple: "" }, (files) =>
    figure.attempt(async () => (await import("./exploring/vectors.js")).chooseVectors(files)),
  );
  figure.show(controls(project, save, open, explore), exports);

  const offering = figure.follow(
    [model, source, collection, inUse],
    ([now, from, { pictures }, opened]) => {
      project.hidden = from !== "own" || !pictures.length;
      [save.hidden, exports.hidden] = [!now?.file, !now?.items.length];
      if (!now?.file) return figure.say("There is no network to save yet.");
      figure.say(opened?.name === now.origin ? now.verdict : `What you save is ${now.origin}.`);
    },
  );
  keepUp(offering); // an opened network's figures push this one off screen
}

/** A row a picture. @param {Model} given */
function exported({ items, sets, named, points, vectors, exact }) {
  return vectors().map((vector, n) => ({
    about: [items[n].name, items[n].kind, sets[n], (exact?.named ?? named)[n] ?? ""],
    point: (exact?.points ?? points)[n],
    // The shortest decimals that tell a single-precision number from its neighbours.
    vector: Array.from(vector, (value) => (Array.isArray(vector) ? value : +value.toPrecision(7))),
  }));
}
