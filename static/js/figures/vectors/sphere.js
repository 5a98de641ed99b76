// The held-out pictures on the sphere, as dots or as thumbnails.

import { choice, controls, toggle } from "../../lib/controls.js";
import { div } from "../../lib/dom.js";
import { percent } from "../../lib/numbers.js";
import { flag, option } from "../../lib/settings.js";
import { current } from "../../state/picture.js";
import { explorer, nearestWords } from "../../views/explorer.js";
import { picker } from "../../views/picker.js";

const LAYERS = ["vector", "flat", "scores"];

/**
 * With the `full` attribute, the layer and the withheld kinds can be chosen too.
 * @param {Figure} figure
 */
export default function (figure) {
  const thumbnails = flag("thumbnails", Boolean(figure.dataset.full));
  const [layer, withheld] = [option("sphere-layer", LAYERS), flag("sphere-withheld")];
  const space = explorer(figure, { thumbnails, layer, withheld });
  const extras = figure.dataset.full && [
    choice("Layer", layer, LAYERS),
    toggle("Withheld kinds", withheld),
  ];
  figure.show(
    controls(toggle("Thumbnails", thumbnails), extras),
    div(
      "columns",
      space.element,
      div("stack", div("small", picker(figure, current)), space.neighbours()),
    ),
  );
  figure.follow([space.found], ([found]) => {
    figure.say(
      `The drawing keeps ${percent(found.kept)} of the spread. The circle marks ${found.chosen.name}. ${nearestWords(found)}`,
    );
  });
}
