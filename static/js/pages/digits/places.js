// The digit's place among the test digits, by the convolutional reader's vector.

import { div, fill, html } from "../../core/dom.js";
import { listed, reach } from "../../core/numbers.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { kindStyles } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { wire } from "../../draw/wire.js";
import { changeDigit, DIGITS, digit, EMPTY } from "../../state/digit.js";
import { yourDigit } from "../../state/your-digit.js";
import { examplePixels, thumbnail } from "../../ui/thumbnails.js";

const network = "digit-reader";
const STYLES = kindStyles(DIGITS.map(String));

/** @param {Figure} figure */
export default function (figure) {
  /** @param {number} example */
  const choose = (example) => changeDigit({ example });
  const globe = sphere("The test digits on a sphere", view("digits-view", [-1.2, 0.6]), choose);
  const [image, nearest, strip] = [board("Your digit"), div("nearest"), div("vector-strip")];
  const listName = div("list-name");
  const diagram = flow(
    "landing-among",
    step(yourDigit(figure), div("digit-and-list", image, div("", listName, strip))),
    step("its place among other people’s digits", globe),
    step("its neighbours", nearest),
  );
  figure.show(diagram);

  const drawn = figure.follow([], (_, ask) => ask("sphere", { network, decimals: 2 }));
  figure.follow([drawn, digit], async ([{ points, labels }, { counts, example, empty }], ask) => {
    const point = asPoint(counts);
    const pictures = [example === undefined ? point : `held-out/${example}`];
    const [{ placed }, found, { vectors }] = await Promise.all([
      ask("sphere", { network, pictures, placed_only: true }),
      ask("neighbours", { network, pictures, decimals: 4 }),
      ask("vectors", { network, pictures, decimals: 2 }),
    ]);
    const links = empty ? [] : found.by_vector[0];
    const values = await examplePixels(links);
    const chosen = empty ? null : example === undefined ? placed[0] : points[example];
    image.show(point);
    const largest = reach(vectors[0]);
    /** @param {number} value */
    const cell = (value) => html("i", { style: `opacity: ${Math.sqrt(value / largest)}` });
    fill(strip, vectors[0].map(cell));
    fill(listName, `vector: ${vectors[0].length} numbers`);
    globe.show({
      points,
      styles: labels.map((label) => STYLES[+label]),
      chosen,
      links,
      glyphs: true,
      picture: point,
    });
    const thumbnails = links.map((near, n) =>
      thumbnail(
        values[n],
        `Supplied digit ${near}, written as ${labels[near]}`,
        null,
        () => choose(near),
        `near${n}`,
      ),
    );
    fill(nearest, thumbnails);
    diagram.connect(
      wire(strip, globe),
      thumbnails.map((each, n) => wire(globe, each, { colour: `kind${labels[links[n]]}` })),
    );
    figure.data = { vector: vectors[0], place: chosen, nearest: links, points, labels };
    const [first, ...others] = found.vector_labels[0];
    const kinds = others.every((label) => label === first)
      ? `all ${first}s`
      : listed([first, ...others]);
    figure.say(empty ? EMPTY : `Its nearest neighbours are ${kinds}.`);
  });
}
