// A picture that the network has never seen: its name, its place and its neighbours.

import { div, panel } from "../../core/dom.js";
import { pixels } from "../../draw/pixels.js";
import { subject } from "../../state/current-network.js";
import { painted, slot } from "../../state/picture.js";
import { controls, fileButton } from "../../ui/controls.js";
import { explorer } from "../vectors/parts/explorer.js";
import { naming } from "../vectors/parts/vector-bars.js";
import { drawnFile, sketch } from "./parts/sketch.js";
import { network } from "./state/results.js";
import { chosenFiles, readFiles } from "./state/uploads.js";

/** @param {Figure} figure */
export default function (figure) {
  const fresh = slot("new-picture", "painted");
  /** @param {Found[]} files */
  async function use(files) {
    const { pictures, skipped } = await readFiles(
      files,
      undefined,
      network.value?.preparation.side,
    );
    if (!pictures.length) throw new Error(skipped[0]?.reason ?? "That file holds no picture.");
    painted.set(pictures[0]);
    fresh.setting.set("painted");
  }
  /** @param {Strokes} strokes */
  const useDrawing = async (strokes) =>
    use(await drawnFile(strokes, (await subject.value?.pixels([0, 1, 2])) ?? []));

  const [space, seen] = [explorer(figure, { slot: fresh }), pixels("What the network sees")];
  const choosing = fileButton("Choose a picture", { accept: "image/*,.heic,.heif" }, (files) =>
    figure.attempt(() => use(chosenFiles(files))),
  );
  const [result, globe] = [
    div(
      "stack",
      div("small", panel("What it sees", seen)),
      div("stack needs-subject", space.neighbours()),
    ),
    div("needs-subject", space.element),
  ];
  figure.show(
    div(
      "columns",
      div(
        "stack",
        sketch(figure, "Pad for a new picture", "Name it", useDrawing, { keep: true }),
        controls(choosing),
      ),
      result,
      globe,
    ),
  );

  figure.follow([network, painted, fresh.setting], async ([file, own, which], ask) => {
    const values = typeof which === "number" ? (await subject.value?.pixels([which]))?.[0] : own;
    const ready = values !== painted.initial && values?.length === file.preparation.side ** 2;
    result.hidden = globe.hidden = !ready;
    if (!ready) return figure.say("Draw or choose a picture.");
    seen.show(values);
    figure.say(
      `It is named ${naming(await ask("vectors", { network: file, pictures: [values] }))}.`,
    );
  });
}
