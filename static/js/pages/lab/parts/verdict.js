// Whether it works: its score beside pixels and chance, what to try, and the way to its mistakes.

import { div, fill, html } from "../../../core/dom.js";
import { counted, percent, whole } from "../../../core/numbers.js";
import { NAMES } from "../../../state/weights.js";
import { bar } from "../../../ui/bars.js";
import { inUse } from "../state/opened.js";

/** 100% only where nothing was wrong, as in the sentence. @param {Real} share */
const scored = (share) => percent(share === 1 ? 1 : share && Math.min(share, 0.99), 0);

/** What "unseen" means for someone's own pictures. @param {Model} model */
function howTested({ source, score, byFolds, sets }) {
  if (source !== "own" || !score || inUse.value) return;
  if (byFolds) return "Each picture was hidden from it in turn, and then named. ";
  const taught = sets.filter((set) => set === "training").length;
  return `It learned from ${whole(taught)}, and was tested on another ${whole(score.tested)}. `;
}

/** The small network skips a kind with too few pictures to hold any out. @param {Model} model */
function leftOut({ encoder, file, items, sets }) {
  if (encoder !== "small" || inUse.value) return;
  const kinds = new Set(
    items.flatMap(({ kind }, n) =>
      kind && sets[n] === "unused" && !file?.kinds.includes(kind) ? `“${kind}”` : [],
    ),
  );
  return (
    kinds.size > 0 && `It has not learned ${[...kinds].join(", ")}: a kind needs four pictures. `
  );
}

export function verdict() {
  const [bars, advice] = [div("bar-list inline"), html("p", { class: "hint" })];
  /** @param {Model?} model */
  function show(model) {
    const score = model?.score;
    /** @param {string} label @param {number} share @param {string} colour */
    const row = (label, share, colour) =>
      bar({ label, share, colour, value: scored(share), chosen: colour === "accent" });
    fill(
      bars,
      score && [
        model.encoder !== "colours" &&
          row(
            model.encoder === "small" ? "Network" : NAMES[model.encoder],
            score.accuracy,
            "accent",
          ),
        // An opened network's own pictures may be elsewhere, and then pixels have none to learn from.
        (model.encoder === "colours" || score.pixels !== null) &&
          row("Pixels", model.encoder === "colours" ? score.accuracy : score.pixels, "faint"),
        row("Guessing", score.chance, "edge"),
      ],
    );
    const wrong = score ? score.tested - score.right : 0;
    const link = html(
      "a",
      { href: "#naming", "data-key": "mistakes" },
      `See its ${counted(wrong, "mistake")}`,
    );
    fill(
      advice,
      model && leftOut(model),
      model && howTested(model),
      model?.advice && `${model.advice} `,
      wrong > 0 && link,
    );
  }
  return { bars, advice, show };
}
