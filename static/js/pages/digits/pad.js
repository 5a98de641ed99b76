// Draw, photograph or pick a digit, and see it become a bitmap, counts and probabilities.

import { ask } from "../../core/api.js";
import { div, fill, html, panel } from "../../core/dom.js";
import { takeDrops } from "../../core/dropping.js";
import { range } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { grid } from "../../draw/grid.js";
import { pixels } from "../../draw/pixels.js";
import * as state from "../../state/digit.js";
import { button, choice, controls, fileButton, toggle } from "../../ui/controls.js";
import { gallery } from "../../ui/gallery.js";
import { pad } from "../../ui/pad/pad.js";
import { digitBars } from "./parts/digit-bars.js";
import { examplePixels } from "./parts/examples.js";

const { changeDigit, source } = state;

/** @param {Figure} figure */
export default function (figure) {
  const board = pad(state.draw);
  const [bitmap, bitmapTitle] = [pixels("The 32×32 bitmap"), html("span")];
  source.watch((given) =>
    "strokes" in given ? board.show(given.strokes) : board.show([], bitmap),
  );
  const counts = grid("The 8×8 counts");
  const chart = digitBars(undefined, () => (innerWidth > 640 ? 350 : 150));

  /** @param {File[]} files */
  const photograph = ([file]) =>
    figure.attempt(async () => {
      const form = new FormData();
      form.append("file", file);
      changeDigit({ bitmap: (await ask("digits/from-image", form)).bitmap.flat() });
    });
  takeDrops(figure, ({ files }) => photograph([...files]));

  figure.show(
    div(
      "reader",
      div(
        "stack",
        board,
        controls(
          button("Undo", state.undo),
          button("Clear", () => changeDigit({ strokes: [] })),
          fileButton("Photo", { accept: "image/*,.heic,.heif" }, photograph),
          toggle("Prepare", state.prepared),
        ),
      ),
      div("steps", panel(bitmapTitle, bitmap), panel("Block counts", counts)),
      chart,
    ),
    figure.region("summary"),
    examples(figure),
  );

  figure.follow([state.digit], ([digit]) => {
    bitmap.show(digit.bitmap);
    board.redraw();
    fill(bitmapTitle, digit.example === undefined ? "Bitmap" : "Bitmap (rebuilt)");
    const text = digit.counts.map((count) => (count ? String(count) : ""));
    counts.show(
      digit.counts.map((count) => count / 16),
      { text },
    );
    if (!digit.empty) return;
    // Said at once, so that an empty pad never shows a digit while the server is slow or away.
    chart.show([]);
    figure.say(state.EMPTY);
  });
  figure.follow([state.reading], ([read]) => {
    if (state.digit.value?.empty) return;
    chart.showReading(read);
    figure.say(
      html("b", {}, state.verdict(read)),
      read.example !== undefined &&
        ` This is supplied digit ${read.example}, written as ${read.label}; its bitmap is rebuilt from its counts.`,
      state.edits.value.length > 0 && [
        " You have edited its weights. ",
        button("Reset", () => state.edits.set([])),
      ],
    );
  });
}

/** @param {Figure} figure */
function examples(figure) {
  /** @type {(number | "all" | "mistakes")[]} */
  const shelves = ["all", ...state.DIGITS, "mistakes"];
  const [shelf, shown] = [option("examples", shelves), gallery(figure, 10)];
  figure.follow([shelf, state.marks], ([wanted, { labels, answers }]) => {
    /** @param {number} n */
    const belongs = (n) =>
      wanted === "mistakes" ? labels[n] !== answers[n] : [labels[n], "all"].includes(wanted);
    shown.show({
      title:
        wanted === "mistakes" ? "Written → read" : "From people that the reader never learned from",
      items: range(labels.length)
        .filter(belongs)
        .map((n) => [n]),
      pixels: examplePixels,
      describe: (n) => [
        `Supplied digit ${n}, written as ${labels[n]}`,
        labels[n] === answers[n] ? labels[n] : `${labels[n]} → ${answers[n]}`,
      ],
      choose: (example) => changeDigit({ example }),
    });
  });
  const hesitant = button("The hesitant three", () =>
    changeDigit({ example: state.HESITANT_THREE }),
  );
  return [controls(choice("Supplied", shelf, shelves), hesitant), shown];
}
