// The test pictures on the sphere, as dots or as thumbnails.

import { div } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { flag, option } from "../../core/settings.js";
import { current } from "../../state/picture.js";
import { choice, controls, toggle } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { nearestWords, neighbourSphere, sphereData } from "./parts/neighbour-sphere.js";
import { picker } from "./parts/picker.js";
import { called } from "./parts/pictures.js";

const LAYERS = ["vector", "flat", "scores"];

/**
 * With the `full` attribute, the layer and the withheld kinds can be chosen too.
 * @param {Figure} figure
 */
export default function (figure) {
  const full = Boolean(figure.dataset.full);
  const thumbnails = flag("thumbnails", full);
  const [layer, withheld] = [option("sphere-layer", LAYERS), flag("sphere-withheld")];
  const space = neighbourSphere(figure, { thumbnails, layer, withheld });
  const nearest = full
    ? space.neighbours()
    : labelled("its true neighbours", space.strip("vector"));
  const side = [labelled("chosen", picker(figure, current)), div("stack", nearest)];
  const switches = controls(
    toggle("Thumbnails", thumbnails),
    full && [choice("Layer", layer, LAYERS), toggle("Withheld kinds", withheld)],
  );
  figure.show(
    div("with-side", space.element, div("stack", div("chosen-and-nearest piled", side), switches)),
  );
  figure.follow([space.found], ([found]) => {
    figure.data = sphereData(found);
    figure.say(
      `The yellow ring marks ${called(found.chosen)}. ${nearestWords(found)}`,
      full && found.kept !== null && ` The drawing keeps ${percent(found.kept, 0)} of the spread.`,
    );
  });
}
