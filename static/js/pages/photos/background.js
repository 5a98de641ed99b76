// A reader that has only seen cats on grass learns the grass.

import { div, fill, html, panel } from "../../core/dom.js";
import { sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { copy } from "../../draw/pixels.js";
import { controls, slider } from "../../ui/controls.js";
import { miniature } from "./parts/photo.js";
import { tilesOf } from "./parts/tiles.js";

const ACROSS = 9; // the sheet has a row for each kind on each ground

/** @param {Figure} figure */
export default function (figure) {
  const swaps = number("grounds-swapped", 0, 0, 3);
  const [taught, usual, swapped] = [div("scenes"), div("scenes"), div("scenes")];
  figure.show(
    div("subjects", "Every picture has one of these in it:", ["cat", "coffee"].map(miniature)),
    div(
      "grounds",
      panel(
        "What it is taught",
        taught,
        controls(slider("Cats on brick and cups on grass:", swaps, (n) => `${n} of each`)),
      ),
      panel("New pictures, usual ground", usual),
      panel("New, with grounds swapped", swapped),
    ),
  );

  const results = figure.follow([], async (_, ask) => {
    const found = await ask("photos/background");
    return { ...found, tiles: await tilesOf(found.sheet, ACROSS) };
  });
  figure.follow([results, swaps], ([found, count]) => {
    const { kinds, tiles, tested, cat } = found;
    const [kindOf, isSwapped] = [
      (/** @type {number} */ n) => Math.floor(n / (2 * ACROSS)),
      (/** @type {number} */ n) => Math.floor(n / ACROSS) % 2 === 1,
    ];
    fill(
      taught,
      found.taught[count].map((n) => div("", copy(tiles[n]), html("span", {}, kinds[kindOf(n)]))),
    );
    const right = [usual, swapped].map((holder, side) => {
      const marked = tested.flatMap((n, place) =>
        isSwapped(n) === Boolean(side) ? [{ n, said: cat[count][place] > 0.5 ? 0 : 1 }] : [],
      );
      fill(
        holder,
        marked.map(({ n, said }) =>
          div(
            said === kindOf(n) ? "right" : "wrong",
            copy(tiles[n]),
            html("span", {}, `says ${kinds[said]}`),
          ),
        ),
      );
      return `${sum(marked.map(({ n, said }) => +(said === kindOf(n))))} of ${marked.length}`;
    });
    figure.data = { swaps: count, tested, cat: cat[count] };
    figure.say(
      `On their usual ground it names ${right[0]} rightly. With the grounds swapped, ${right[1]}.`,
    );
  });
}
