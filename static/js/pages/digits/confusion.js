// The linear reader's confusion table, whose cells open the digits behind them.

import { div, fill, html } from "../../core/dom.js";
import { argmax, counted, range, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { changeDigit, DIGITS, marks, reading, verdict } from "../../state/digit.js";
import { lessonGallery } from "../../ui/gallery.js";
import { confusion } from "../../ui/table.js";
import { examplePixels } from "../../ui/thumbnails.js";

/** @param {Figure} figure */
export default function (figure) {
  const opened = number("mistake", -1, -1, 99); // −1 is the commonest mistake
  const [holder, wall, name] = [
    div(),
    lessonGallery(figure, 12),
    html("span", { class: "worked" }),
  ];
  const [image, said] = [board("Your digit"), div()];
  const chosen = div("chosen-digit", image, said);
  const diagram = flow(
    "confusing",
    step("what it said", div("confused", html("span", {}, "what was written"), holder)),
    step(name, div("", wall, chosen)),
  );
  figure.show(diagram);

  const inCell = figure.follow(
    [marks, opened],
    ([{ labels, answers, right, count, confusion: counts }, given]) => {
      const cell =
        given < 0 ? argmax(counts.flat().map((found, n) => (n % 11 ? found : 0))) : given;
      const [written, read] = [Math.floor(cell / 10), cell % 10];
      const caption = "Rows: what was written. Columns: what was read.";
      fill(
        holder,
        confusion(caption, DIGITS.map(String), counts, cell, (n) => opened.set(n)),
      );
      const found = range(count).filter((n) => labels[n] === written && answers[n] === read);
      fill(name, `the yellow cell: written as ${written}, read as ${read}`);
      wall.open({
        items: found.map((n) => [n]),
        pixels: examplePixels,
        describe: (n) => [`Supplied digit ${n}`, null],
        choose: (example) => changeDigit({ example }),
      });
      figure.data = { confusion: counts, written, read, examples: found };
      figure.say(
        `${whole(right)} of ${whole(count)} are right. This cell holds ${counted(found.length, "digit")} written as ${written} and read as ${read}.`,
      );
      return found;
    },
  );
  figure.follow([reading, inCell], ([read, found]) => {
    chosen.hidden = !found.includes(read.example ?? -1);
    image.show(read.point);
    fill(said, html("b", {}, "Now your digit. "), verdict(read));
  });
}
