// Two pictures, and the pixel-by-pixel difference between them.

import { div, panel } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { pixels } from "../../draw/pixels.js";
import { current, slot } from "../../state/picture.js";
import { picker } from "./parts/picker.js";

/** @param {Figure} figure */
export default function (figure) {
  const [other, difference] = [slot("other", 6), pixels("The first picture less the second")];
  const parts = [
    panel("This one", picker(figure, current)),
    panel("− that one", picker(figure, other)),
    panel("= difference", difference),
  ];
  figure.show(div("three modest", parts));

  figure.follow([current.chosen, other.chosen], async ([one, two], ask) => {
    difference.show(
      one.pixels.map((value, n) => value - two.pixels[n]),
      0.8,
    );
    const grid = await ask("cosine-grid", { pictures: [one.picture, two.picture] });

    figure.say(`Pixel distance ${fixed(grid.pixel_distances[0][1])}.`);
  });
}
