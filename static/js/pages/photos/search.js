// Build a phrase, and search the test pictures with its vector. Also a challenge.

import { div, fill, html } from "../../core/dom.js";
import { counted, fixed } from "../../core/numbers.js";
import { matching } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { LIT, wire } from "../../draw/wire.js";
import { judge } from "../../ui/challenge.js";
import { button, controls } from "../../ui/controls.js";
import { examples, wordSum, written } from "./parts/words.js";

const SHOWN = 6;

/** @param {Figure} figure */
export default function (figure) {
  const { words: initial = "", wrong: par } = figure.dataset;
  const phrase = matching(`${figure.id}-words`, initial, /^[a-z_]{0,80}$/);
  const [keys, table, results] = [div("word-keys"), div("word-sum answer"), div("results answer")];
  const diagram = flow(
    "searching-by-words",
    step("the phrase", table),
    step("the nearest pictures", results),
  );
  const unseen = div("controls unseen-phrases");
  figure.show(keys, !par && unseen, diagram);

  const words = figure.follow([examples, phrase], ([{ slots, held_out: heldOut }, text]) => {
    // One word at most from each slot, whatever a link may say.
    const given = Object.values(slots).map((slot) => slot.find((w) => text.split("_").includes(w)));
    /** @param {(string | undefined)[]} chosen */
    const set = (chosen) => phrase.set(chosen.filter(Boolean).join("_"));
    const groups = Object.values(slots).map((slot, place) =>
      controls(
        slot.map((word) => {
          const on = given[place] === word;
          const press = () => set(given.map((old, n) => (n !== place ? old : on ? "" : word)));
          return button(word, press, { "aria-pressed": on, "data-key": word });
        }),
      ),
    );
    fill(keys, groups);
    const offers = heldOut.map((caption, n) =>
      button(written(caption), () => set(caption), {
        "aria-pressed": String(caption) === String(given),
        "data-key": `unseen${n}`,
      }),
    );
    fill(unseen, html("b", {}, "Never seen in training:"), offers);
    return given.filter((word) => word !== undefined);
  });

  figure.follow([words], async ([chosen], ask) => {
    if (!chosen.length) {
      fill(table);
      fill(results);
      diagram.connect();
      figure.data = {};
      return par ? judge(figure, false, "Press a word.") : figure.say("Press a word to search.");
    }
    const found = await ask("captions/search", { words: chosen, k: SHOWN, decimals: 2 });
    fill(table, wordSum(chosen, found.word_vectors, found.vector));
    const cards = found.pictures.map((rows, n) => {
      const missed = chosen.filter((word) => !found.captions[n].includes(word));
      return div(
        found.fits[n] ? "fits" : "misfits",
        pixels(written(found.captions[n])).show(rows.flat()),
        html("b", {}, found.fits[n] ? "✓ fits" : `✗ not ${missed.join(", ")}`),
        html("span", {}, `cosine ${fixed(found.cosines[n], 2)}`),
      );
    });
    fill(results, cards);
    diagram.connect(wire(table.lastElementChild ?? table, results, LIT));
    const right = found.fits.filter(Boolean).length;
    const outcome = `${right} of the nearest ${SHOWN} ${right === 1 ? "fits" : "fit"} “${chosen.join(" ")}”.`;
    figure.data = { words: chosen, ...found };
    const isStumped = SHOWN - right >= Number(par);
    if (par)
      return judge(figure, isStumped, outcome, !isStumped && ` You need ${par} that do not.`);
    figure.say(
      outcome,
      found.trained_on
        ? ` It trained on ${counted(found.trained_on, "picture")} like that.`
        : " It never trained on a picture like that.",
    );
  });
}
