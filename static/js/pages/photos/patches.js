// Point at a patch of one photograph, and see the patches of another that DINOv2 finds alike.

import { all, div } from "../../core/dom.js";
import { argmax, fixed, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { flow, step } from "../../draw/flow.js";
import { grid } from "../../draw/grid.js";
import { cellOf, lightUp } from "../../draw/lighting.js";
import { copy } from "../../draw/pixels.js";
import { choice } from "../../ui/controls.js";
import { miniature, photo, photoPicker, prepareFor, SUBJECTS } from "./parts/photo.js";
import { loaded, middleSquare, spotlight, underGrid } from "./parts/tiles.js";

const ACROSS = 16;
const BLANK = range(ACROSS * ACROSS).map(() => 0);
const CATS_EYE = 6 * ACROSS + 5;
const ITSELF = "itself";
const CLEAR = 26; // a cosine, in hundredths, that earns the full light

/** @param {Figure} figure */
export default function (figure) {
  const cursor = number("patch", CATS_EYE, 0, ACROSS * ACROSS - 1);
  const other = option("patch-in", [ITSELF, ...SUBJECTS]);
  const [cells, matches] = [
    grid("The patches of the photograph", { cursor }),
    spotlight("The patches that match"),
  ];
  const first = underGrid(cells);
  matches.classList.add("answer");
  const others = choice("Look in", other, [ITSELF, ...SUBJECTS], (name) =>
    name === ITSELF ? "another view" : miniature(name),
  );
  others.classList.add("photo-choice");
  const { brief } = figure.dataset;
  const diagram = flow(
    "matching-patches",
    step("the photograph", first),
    step(brief ? "mirrored, turned, grey" : "DINOv2’s matches glow", matches),
  );
  figure.show(
    !brief && div("spread two-choices", photoPicker(figure), others),
    diagram,
    brief && div("hint centred credit"),
  );

  // It opens with one patch's cosines, and fetches them all once the learner points.
  const only = new Signal(/** @type {number?} */ (cursor.value));
  cursor.watch((at) => only.value !== null && only.value !== at && only.set(null));
  const matched = figure.follow([photo, other, only], async ([chosen, second, wanted], ask) => {
    const { name, body, note, picture } = chosen;
    // One's own photograph has to go through the network, so that is done just once.
    const patch = body.image ? null : wanted;
    await prepareFor(name, "dinov2");
    const found = await ask("photos/patches", {
      ...body,
      patch,
      ...(second !== ITSELF && { other: second }),
    });
    for (const [n, label] of all("label", others).entries())
      label.hidden = SUBJECTS[n - 1] === name && second !== name;
    if (brief) figure.region("credit").textContent = note;
    const rows = new Map(found.cosines.map((row, n) => [patch ?? n, row]));
    return { rows, tiles: [picture, middleSquare(await loaded(found.other))] };
  });

  figure.follow([matched, cursor], ([{ rows, tiles }, at]) => {
    const row = rows.get(at);
    if (!row) return; // the rest are on their way
    const best = argmax(row);
    copy(tiles[0], first.photo);
    cells.show(BLANK);
    matches.show(
      tiles[1],
      row.map((cosine) => (cosine / Math.max(row[best], CLEAR)) ** 3),
    );
    diagram.connect(lightUp(cellOf(cells, ACROSS, at), cellOf(matches, ACROSS, best)));
    figure.data = { patch: at, best, cosines: row };
    const how =
      row[best] < CLEAR
        ? "Nothing there is much like it. The best match"
        : "The best match is outlined. It";
    figure.say(
      brief
        ? "The brighter a patch, the nearer its vector."
        : `${how} has a cosine of ${fixed(row[best] / 100, 2)}.`,
    );
  });
}
