// Whether it works: its score beside pixels and chance, what to try, and the way to its mistakes.

import { div, fill, html } from "../../../core/dom.js";
import { counted, percent } from "../../../core/numbers.js";
import { NAMES } from "../../../state/weights.js";
import { bar } from "../../../ui/bars.js";

const FOLDS = "To test itself, it hid some pictures at a time and learned from the rest. ";

export function verdict() {
  const [bars, advice] = [div("bar-list inline"), html("p", { class: "hint" })];
  /** @param {Model?} model */
  function show(model) {
    const score = model?.score;
    /** @param {string} label @param {number} share @param {string} colour */
    const row = (label, share, colour) =>
      bar({ label, share, colour, value: percent(share, 0), chosen: colour === "accent" });
    fill(
      bars,
      score && [
        model.encoder !== "colours" &&
          row(
            model.encoder === "small" ? "Network" : NAMES[model.encoder],
            score.accuracy,
            "accent",
          ),
        row("Pixels", score.pixels, "faint"),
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
      model?.advice ? `${model.advice} ` : score && model.byFolds && FOLDS,
      wrong > 0 && link,
    );
  }
  return { bars, advice, show };
}
