// The digit's place among the test digits, by the convolutional reader's vector.

import { div, fill } from "../../core/dom.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { kindStyles } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { wire } from "../../draw/wire.js";
import { changeDigit, DIGITS, digit, EMPTY } from "../../state/digit.js";
import { examplePixels } from "../../state/examples.js";
import { yourDigit } from "../../state/your-digit.js";
import { thumbnail } from "../../ui/gallery.js";

const network = "digit-reader";
const STYLES = kindStyles(DIGITS.map(String));

/** @param {Figure} figure */
export default function (figure) {
  /** @param {number} example */
  const choose = (example) => changeDigit({ example });
  const globe = sphere("The test digits on a sphere", view("digits-view", [-1.2, 0.6]), choose);
  const [image, nearest] = [board("Your digit"), div("nearest")];
  const diagram = flow(
    "landing-among",
    step(yourDigit(figure), image),
    step("its place among the test digits", globe),
    step("its neighbours", nearest),
  );
  figure.show(diagram);

  const drawn = figure.follow([], (_, ask) => ask("sphere", { network, decimals: 2 }));
  figure.follow([drawn, digit], async ([{ points, labels }, { counts, example, empty }], ask) => {
    const point = asPoint(counts);
    const pictures = [example === undefined ? point : `held-out/${example}`];
    const [{ placed }, found] = await Promise.all([
      ask("sphere", { network, pictures, placed_only: true }),
      ask("neighbours", { network, pictures, decimals: 4 }),
    ]);
    const links = empty ? [] : found.by_vector[0];
    const values = await examplePixels(links);
    const chosen = empty ? null : example === undefined ? placed[0] : points[example];
    image.show(point);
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
      wire(image, globe),
      thumbnails.map((each, n) => wire(globe, each, { colour: `kind${labels[links[n]]}` })),
    );
    figure.data = { place: chosen, nearest: links, points, labels };
    figure.say(
      empty ? EMPTY : `Its nearest neighbours are labelled ${found.vector_labels[0].join(", ")}.`,
    );
  });
}
