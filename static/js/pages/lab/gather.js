// Gather: the learner's own kinds, or the shapes or digits that come with the site.

import { div, fill, html } from "../../core/dom.js";
import { whole } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { choice } from "../../ui/controls.js";
import { arrivals } from "./collection/arrivals.js";
import { byKind } from "./collection/pictures.js";
import { ownKinds } from "./parts/own-kinds.js";
import { thumb } from "./parts/thumb.js";
import { keepUp } from "./state/background.js";
import { chooseSource, SOURCES, source } from "./state/choices.js";

const NAMES = { own: "Your own", shapes: "Shapes", digits: "Digits" };

/** @param {Figure} figure */
export default function (figure) {
  const picked = new Signal(source.value);
  source.watch((now) => picked.set(now));
  picked.watch((now) => now !== source.value && chooseSource(now));
  const [samples, news, summary] = [div("samples"), div("arrivals"), figure.region("summary")];
  const own = ownKinds(figure, news);
  const supplied = div("supplied", samples);
  figure.show(
    choice("Pictures", picked, SOURCES, (from) => NAMES[from]),
    supplied,
    own,
  );

  /** @type {WeakMap<Signal<Arrival>, HTMLElement>} */
  const views = new WeakMap();
  const telling = figure.follow([arrivals], async ([all]) => {
    if (!all.length) return fill(news);
    const { arrivalView } = await import("./parts/arrival.js");
    for (const each of all) if (!views.has(each)) views.set(each, arrivalView(each));
    fill(
      news,
      all.map((each) => views.get(each)),
    );
  });
  keepUp(telling);

  // The sentence and any news go with whichever half is showing.
  const [newsHome, summaryAfter] = [news.parentElement, summary.previousElementSibling];
  source.watch((from) => {
    [supplied.hidden, own.hidden] = [from === "own", from !== "own"];
    if (from !== "own") return supplied.append(summary, news);
    newsHome?.prepend(news);
    summaryAfter?.after(summary);
  });

  figure.follow([source], async ([from], ask) => {
    if (from === "own") return;
    const items = from === "shapes" ? await someShapes(ask) : await allDigits();
    const groups = [...byKind(items)];
    fill(
      samples,
      groups.map(([kind, [first]]) => html("span", {}, thumb(first), kind)),
    );
    figure.data = groups.map(([kind, [first]]) => ({ kind, picture: first.grey }));
    figure.say(
      from === "shapes"
        ? "Five kinds of shape. The ring is withheld from training, unless you tick it under Settings."
        : `${whole(items.length)} handwritten digits, 8 pixels square.`,
    );
  });
}

/** @param {CallApi} ask */
async function someShapes(ask) {
  const { SHAPES } = await import("../../draw/kinds.js");
  const shapes = SHAPES.map((kind) => ({ kind, noise: 0.05 }));
  const { pictures } = await ask("pictures", { pictures: shapes, decimals: 2 });
  return pictures.map((rows, n) => ({ kind: SHAPES[n], grey: rows.flat() }));
}

async function allDigits() {
  const { examplesOf } = await import("./state/examples.js");
  return (await examplesOf("digits"))?.items ?? [];
}
