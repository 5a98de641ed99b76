// The convolutional reader beside the linear one, with the digit's place among the test digits.

import { div, fill, panel } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { kindStyles, legend, tag } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { changeDigit, DIGITS, EMPTY, reading } from "../../state/digit.js";
import { thumbnail } from "../../ui/gallery.js";
import { digitBars } from "./parts/digit-bars.js";
import { examplePixels } from "./parts/examples.js";

const network = "digit-reader";
const KINDS = DIGITS.map(String);
const STYLES = kindStyles(KINDS);

/** @param {Figure} figure */
export default function (figure) {
  const globe = sphere("The test digits on a sphere", view("digits-view", [-1.2, 0.6]), (example) =>
    changeDigit({ example }),
  );
  const [linear, conv] = ["Linear", "Convolutional"].map((name) =>
    digitBars(`${name} reader’s probabilities`, 135),
  );
  const nearest = div("five");
  figure.show(
    div(
      "columns",
      div("", globe, legend(KINDS, STYLES)),
      div(
        "stack",
        panel("Linear reader", linear),
        panel("Convolutional reader", conv),
        panel("Nearest test digits, by vector", nearest),
      ),
    ),
  );

  const drawn = figure.follow([], (_, ask) => ask("sphere", { network, decimals: 2 }));
  figure.follow([drawn, reading], async ([{ points, labels }, read], ask) => {
    const pictures = [read.example === undefined ? read.point : `held-out/${read.example}`];
    const [second, { placed }, found] = await Promise.all([
      ask("digits/read", { counts: read.counts, reader: "conv" }),
      ask("sphere", { network, pictures, placed_only: true }),
      ask("neighbours", { network, pictures, decimals: 4 }),
    ]);
    const links = read.empty ? [] : found.by_vector[0];
    const chosen = read.example === undefined ? placed[0] : points[read.example];
    globe.show({
      points,
      styles: labels.map((label) => STYLES[+label]),
      chosen: read.empty ? null : chosen,
      links,
    });
    linear.showReading(read);
    conv.showReading({ ...second, empty: read.empty });
    const values = await examplePixels(links);
    fill(
      nearest,
      links.map((example, n) => {
        const [label, choose] = [labels[example], () => changeDigit({ example })];
        return thumbnail(
          values[n],
          `Supplied digit ${example}, written as ${label}`,
          tag(label, STYLES[+label]),
          choose,
          `near${n}`,
        );
      }),
    );
    const [one, two] = [read, second].map(
      (by) => `${by.digit} (${percent(by.probabilities[by.digit])})`,
    );
    const neighbours = `Its nearest test digits are ${found.vector_labels[0].join(", ")}.`;
    figure.say(
      read.empty
        ? EMPTY
        : `The linear reader says ${one} and the convolutional one ${two}. ${neighbours}`,
    );
  });
}
