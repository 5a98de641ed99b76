// Slide the digit sideways under all three readers.

import { div, fill, html } from "../../core/dom.js";
import { argmax, roughly } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { wire } from "../../draw/wire.js";
import { EMPTY } from "../../state/digit.js";
import { labelled, labelMenu } from "../../state/labelled.js";
import { yourDigit } from "../../state/your-digit.js";
import { slider } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";
import { FURTHEST, moved, SHIFTS, slid } from "../../ui/pad/shifts.js";

const READERS = /** @type {const} */ ([
  ["linear", "Ten stencils"],
  ["hidden", "A hidden layer"],
  ["conv", "Sliding filters"],
]);

/** @param {Figure} figure */
export default function (figure) {
  const shift = number("readers-by", 0, -FURTHEST, FURTHEST);
  const picture = pixels("Your digit, moved");
  const rows = READERS.map(([key, name]) => {
    const [verdict, stops] = [
      html("span"),
      SHIFTS.map((by) => html("b", { onclick: () => shift.set(by) })),
    ];
    const strip = html("div", { class: "answer-strip", role: "img" }, stops);
    const element = div("reader-row answer", div("spread", html("b", {}, name), verdict), strip);
    return { key, name, verdict, stops, strip, element };
  });
  const diagram = flow(
    "racing",
    step(yourDigit(figure), picture, labelMenu()),
    step(
      "what each says, at every position",
      div(
        "stack",
        rows.map((row) => row.element),
        div(
          "spread positions",
          [-FURTHEST, 0, FURTHEST].map((by) => html("span", {}, by ? moved(by) : "in the middle")),
        ),
      ),
      slider("Moved", shift, moved),
    ),
  );
  figure.show(diagram);

  const readings = figure.follow([labelled], async ([current], ask) => {
    const counts = SHIFTS.map((by) => countBlocks(slid(current.bitmap, by)));
    return { ...current, shares: await ask("digits/compare", { counts, decimals: 4 }) };
  });
  figure.follow([readings, shift], ([{ bitmap, label, empty, shares }, by]) => {
    const at = by + FURTHEST;
    picture.show(slid(bitmap, by));
    const kept = rows.map(({ key, name, verdict, stops, strip }) => {
      const answers = shares[key].map(argmax);
      stops.forEach((stop, n) => {
        stop.textContent = empty ? "" : String(answers[n]);
        stop.className = [!empty && (answers[n] === label ? "right" : "wrong"), n === at && "lit"]
          .filter(Boolean)
          .join(" ");
      });
      strip.ariaLabel = `${name}, from left to right: ${answers.join(", ")}`;
      fill(verdict, !empty && `says ${answers[at]}, ${roughly(shares[key][at][answers[at]])} sure`);
      return answers.filter((said) => said === label).length;
    });
    diagram.connect(rows.map(({ strip }) => wire(picture, strip)));
    const easy = Math.min(...kept) === SHIFTS.length ? " This one is easy: try another digit." : "";
    figure.data = { label, shifts: SHIFTS, ...shares };
    figure.say(
      empty
        ? EMPTY
        : `Of ${SHIFTS.length} positions, the stencils are right in ${kept[0]}, the hidden layer in ${kept[1]} and the filters in ${kept[2]}.${easy}`,
    );
  });
}
