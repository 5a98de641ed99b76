// Two pictures, and the pixel-by-pixel difference between them.

import { div, fill } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { grid } from "../../draw/grid.js";
import { current, slot } from "../../state/picture.js";
import { bigNumber } from "../../ui/bars.js";
import { button } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { openChooser } from "./parts/picker.js";

/** @param {Figure} figure */
export default function (figure) {
  const [other, cursor] = [slot("other", 6), number("difference-pixel", 152, 0, 255)];
  const names = ["picture a", "picture b", "difference"];
  const grids = names.map((name) => grid(`Pixels: ${name}`, { cursor }));
  const [values, total] = [names.map(() => div("pixel-value")), div()];
  const swaps = [current, other].map((each, n) =>
    button("Swap", () => openChooser(figure, each), { "aria-label": `Swap ${names[n]}` }),
  );
  const [first, second, third] = names.map((name, n) =>
    labelled(name, grids[n], values[n], swaps[n]),
  );
  figure.show(div("subtraction", first, div("sign", "−"), second, div("sign", "="), third, total));

  const compared = figure.follow([current.chosen, other.chosen], async ([one, two], ask) => {
    const { pixel_distances: distances } = await ask("cosine-grid", {
      pictures: [one.picture, two.picture],
    });
    const difference = one.pixels.map((value, n) => value - two.pixels[n]);
    return { first: one.pixels, second: two.pixels, difference, distance: distances[0][1] };
  });
  figure.follow([compared, cursor], ([found, at]) => {
    [found.first, found.second, found.difference].forEach((picture, n) => {
      grids[n].show(picture, { limit: n === 2 ? 0.7 : undefined });
      fill(values[n], `pixel: ${fixed(picture[at], 2)}`);
    });
    fill(total, bigNumber(fixed(found.distance, 2), "pixel distance"));
    figure.data = found;
    figure.say(
      `The marked pixel differs by ${fixed(found.difference[at], 2)}. Square all ${found.difference.length} differences, `,
      `add them up and take the root: ${fixed(found.distance, 2)}.`,
    );
  });
}
