// The linear reader's confusion table, whose cells open the digits behind them.

import { div, fill } from "../../core/dom.js";
import { argmax, counted, range, whole } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { changeDigit, DIGITS, marks } from "../../state/digit.js";
import { gallery } from "../../ui/gallery.js";
import { confusion } from "../../ui/table.js";
import { examplePixels } from "./parts/examples.js";

/** @param {Figure} figure */
export default function (figure) {
  const opened = number("mistake", -1, -1, 99); // −1 is the commonest mistake
  const [holder, shown] = [div(), gallery(figure, 21)];
  figure.show(div("columns", holder, shown));

  figure.follow(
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
      const title = `${counted(found.length, "digit")} written as ${written} and read as ${read}`;
      shown.show({
        title,
        items: found.map((n) => [n]),
        pixels: examplePixels,
        describe: (n) => [`Supplied digit ${n}`, n],
        choose: (example) => changeDigit({ example }),
      });
      figure.say(`${whole(right)} of ${whole(count)} are right. This cell holds ${title}.`);
    },
  );
}
