// A picture that the network has never seen: its name, its place and its neighbours.

import { div, html, panel } from "../../core/dom.js";
import { Signal } from "../../core/signals.js";
import { pixels } from "../../draw/pixels.js";
import { experiment } from "../../state/current-network.js";
import { painted, slot } from "../../state/picture.js";
import { choice, controls, fileButton } from "../../ui/controls.js";
import { explorer } from "../vectors/parts/explorer.js";
import { naming } from "../vectors/parts/vector-bars.js";
import { sketch } from "./parts/sketch.js";
import { pictureFor } from "./state/drawings.js";
import { network } from "./state/results.js";

const STORED = "new-picture";
/** @type {Paper[]} */
const PAPERS = ["light", "dark"];

/** @param {Figure} figure */
export default function (figure) {
  // Someone's own picture never enters the address. The tab keeps it, so a reload loses nothing.
  /** @type {Signal<number[]>} */
  const picture = new Signal(JSON.parse(sessionStorage.getItem(STORED) ?? "null") ?? painted.value);
  const given = new Signal(/** @type {Strokes | File | null} */ (null));
  const paper = new Signal(PAPERS[0]);
  const fresh = slot("new-picture", "painted", picture);
  /** @param {Strokes | File} next */
  async function use(next) {
    given.set(next);
    fresh.setting.set("painted");
  }
  const prepared = figure.follow([given, network, paper], async ([source, file, ground]) => {
    if (!source) return null;
    picture.set(await pictureFor(source, file, ground));
    sessionStorage.setItem(STORED, JSON.stringify(picture.value));
    painted.set(painted.initial); // which a link may have brought
    return null;
  });

  const [space, seen] = [explorer(figure, { slot: fresh }), pixels("What the network sees")];
  const choosing = fileButton("Choose a picture", { accept: "image/*,.heic,.heif" }, ([file]) =>
    use(file),
  );
  const asking = div(
    "stack",
    html("p", { class: "hint" }, "This older file does not say what its pictures looked like."),
    choice("They were", paper, PAPERS, (ground) =>
      ground === "light" ? "dark on light" : "light on dark",
    ),
  );
  network.watch((file) => {
    asking.hidden = file?.trained_on !== "collection" || Boolean(file.preparation.paper);
  });
  const [result, globe] = [
    div(
      "stack",
      div("small", panel("What it sees", seen)),
      div("stack needs-test-set", space.neighbours()),
    ),
    div("needs-test-set", space.element),
  ];
  figure.show(
    div(
      "columns",
      div(
        "stack",
        sketch(figure, "Pad for a new picture", "Name it", use, { keep: true }),
        controls(choosing),
        asking,
      ),
      result,
      globe,
    ),
  );

  figure.follow([network, picture, fresh.setting, prepared], async ([file, own, which], ask) => {
    const values = typeof which === "number" ? (await experiment.value?.pixels([which]))?.[0] : own;
    const ready = values !== painted.initial && values?.length === file.preparation.side ** 2;
    result.hidden = globe.hidden = !ready;
    if (!ready) return figure.say("Draw or choose a picture.");
    seen.show(values);
    figure.say(
      `It is named ${naming(await ask("vectors", { network: file, pictures: [values] }))}.`,
    );
  });
}
