// Move the digit a little: the more a map has been pooled, the less it changes.

import { div, fill, panel } from "../../core/dom.js";
import { percent, reach, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { colourKey } from "../../draw/network/diagram.js";
import { pixels } from "../../draw/pixels.js";
import { EMPTY } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { moved, slid } from "../../ui/pad/shifts.js";
import { filtered } from "./parts/filter.js";

/** @typedef {"bitmap" | "relu" | "pooled" | "pooled_twice"} Stage */

/** @type {[Stage, string][]} */
const STAGES = [
  ["bitmap", "your digit"],
  ["relu", "its map"],
  ["pooled", "pooled"],
  ["pooled_twice", "pooled twice"],
];

/** Two pictures as one: orange where they agree, and grey where they differ. @param {string} name */
function comparison(name) {
  const [same, different, meter] = [
    pixels(`Before and after the move: ${name}`),
    pixels(),
    div("meter"),
  ];
  return {
    picture: div("overlaid", different, same),
    meter,
    /** Gives the share of their light that is in the same places. @param {number[]} before @param {number[]} after */
    show(before, after) {
      const [both, limit] = [before.map((value, n) => Math.min(value, after[n])), reach(before)];
      const share = (2 * sum(both)) / (sum(before) + sum(after));
      same.show(both, limit);
      different.show(after.map((value, n) => (0.42 * Math.abs(value - before[n])) / limit));
      meter.style.setProperty("--share", `${100 * (share || 0)}%`);
      fill(meter, Number.isNaN(share) ? "blank" : `${percent(share, 0)} the same`);
      return share;
    },
  };
}

/** @param {Figure} figure */
export default function (figure) {
  const shift = number("steady-by", 2, -4, 4);
  const stages = STAGES.map(([, name]) => comparison(name));
  const key = colourKey("lit both before and after the move", "only before, or only after");
  key.classList.add("steady-key");
  figure.show(
    controls(slider("Moved", shift, moved)),
    div(
      "steadying answer",
      stages.map(({ picture, meter }, n) =>
        panel(n ? STAGES[n][1] : yourDigit(figure), picture, n > 0 && meter),
      ),
    ),
    key,
  );

  figure.follow([filtered, shift], async ([still, by], ask) => {
    const bitmap = slid(still.bitmap, by);
    const other = { bitmap, ...(await ask("digits/filter", { bitmap, filter: still.weights })) };
    const [, ...shares] = STAGES.map(([stage], n) => stages[n].show(still[stage], other[stage]));
    figure.data = { shift: by, overlaps: shares };
    const [before, , after] = shares.map((share) => percent(share, 0));
    if (still.empty) figure.say(EMPTY);
    else if (Number.isNaN(shares[0]))
      figure.say("Your filter finds nothing. Choose another, above.");
    else
      figure.say(
        `Moved ${moved(by)}, ${before} of the map stays the same. Pooled twice, ${after} does.`,
      );
  });
}
