// Other people's handwriting, to try on the reader.

import { fill, html } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { wire } from "../../draw/wire.js";
import { verdictBars } from "../../state/answer-bars.js";
import { changeDigit, DIGITS, marks, reading, verdict } from "../../state/digit.js";
import { undoLink } from "../../state/your-digit.js";
import { controls, menu } from "../../ui/controls.js";
import { lessonGallery } from "../../ui/gallery.js";
import { examplePixels } from "../../ui/thumbnails.js";

const FILTERS = [
  ["all", "every digit"],
  ["mistakes", "the ones it gets wrong"],
  ...DIGITS.map((n) => [`${n}`, `only ${n}s`]),
];

/** @param {Figure} figure */
export default function (figure) {
  const filter = option(
    "examples",
    FILTERS.map(([value]) => value),
  );
  const filters = menu("Show", FILTERS, filter.value, (value) => filter.set(value));
  filter.watch((value) => (filters.select.value = value));
  const [wall, picture, answer] = [
    lessonGallery(figure, 18),
    board("The chosen digit"),
    verdictBars(),
  ];
  const name = html("span");
  const diagram = flow(
    "supplying",
    step("other people’s digits", wall),
    step(name, picture),
    step(answer.name, answer.bars),
  );
  figure.show(controls(filters, undoLink()), diagram);

  figure.follow([filter, marks], ([wanted, { labels, answers }]) => {
    /** @param {number} n */
    const belongs = (n) =>
      wanted === "mistakes" ? labels[n] !== answers[n] : [`${labels[n]}`, "all"].includes(wanted);
    wall.open({
      items: range(labels.length)
        .filter(belongs)
        .map((n) => [n]),
      pixels: examplePixels,
      describe: (n) => [`Supplied digit ${n}, written as ${labels[n]}`, null],
      choose: (example) => changeDigit({ example }),
    });
  });
  figure.follow([reading], ([read]) => {
    const supplied = read.example !== undefined;
    picture.show(read.point);
    answer.show(read);
    fill(name, supplied ? `meant as ${read.label}` : "your digit");
    diagram.connect(wire(wall, picture), answer.bars.wiresFrom(picture));
    figure.data = {
      example: read.example,
      label: read.label,
      counts: read.counts,
      probabilities: read.probabilities,
    };
    figure.say(
      verdict(read),
      supplied &&
        (read.label === read.digit ? " That is right." : ` Its writer meant ${read.label}.`),
    );
  });
}
