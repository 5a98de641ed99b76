// The held-out pictures on the sphere, as dots or as thumbnails.

import { div } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { flag, option } from "../../core/settings.js";
import { current } from "../../state/picture.js";
import { choice, controls, toggle } from "../../ui/controls.js";
import { explorer, nearestWords } from "./parts/explorer.js";
import { picker } from "./parts/picker.js";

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
