// Under ReLU, real pictures get a vector of zeros, which has no angle to anything.

import { div, fill } from "../../core/dom.js";
import { fixed, range, reach } from "../../core/numbers.js";
import { option } from "../../core/settings.js";
import { job } from "../../core/signals.js";
import { experiment } from "../../state/current-network.js";
import { choice } from "../../ui/controls.js";
import { lessonGallery } from "../../ui/gallery.js";
import { currentOr } from "./parts/current-or.js";
import { labelled } from "./parts/layout.js";
import { picker } from "./parts/picker.js";
import { called, pictureList } from "./parts/pictures.js";
import { vectorBars } from "./parts/vector-bars.js";

const WIDTHS = [2, 4, 8, 16];

/** @param {Figure} figure */
export default function (figure) {
  const width = option("relu-width", WIDTHS, 4);
  const [shown, chart] = [
    lessonGallery(figure, 10),
    vectorBars("The current picture’s vector under ReLU", "slotted"),
  ];
  const written = div("pixel-value");
  const trained = figure.follow([width, experiment], async ([wide, about], ask) => {
    const network = { activation: "relu", width: wide };
    const { points } = await ask("sphere", { network, decimals: 0 });
    const zeros = range(points.length).filter((n) => !points[n]);
    shown.open({
      ...pictureList(
        about,
        `Pictures whose vector is all zeros: ${zeros.length}`,
        zeros.map((n) => [n]),
      ),
      choose: (index) => slot.choose(index),
    });
    return { network, zeros, count: points.length };
  });
  const slot = currentOr(job([trained], ([{ zeros }]) => zeros[0] ?? null));
  figure.show(
    choice("Numbers in the vector", width, WIDTHS),
    div(
      "with-side even",
      div(
        "chosen-and-nearest",
        labelled("chosen", picker(figure, slot)),
        labelled("its vector, from a ReLU network", chart, written),
      ),
      shown,
    ),
  );

  figure.follow([trained, slot.chosen], async ([{ network, zeros, count }, chosen], ask) => {
    const body = { network, pictures: [chosen.picture], decimals: 4 };
    const [own, { cosines }] = await Promise.all([ask("vectors", body), ask("cosine-grid", body)]);
    chart.show(own.vectors[0], Math.ceil(reach(own.vectors[0])));
    fill(written, `(${own.vectors[0].map((value) => fixed(value, value ? 1 : 0)).join(", ")})`);
    figure.data = { network, zeros, chosen: own };
    figure.say(
      `${zeros.length} of ${count} test pictures ${zeros.length === 1 ? "has" : "have"} no direction. The vector of ${called(chosen)} has length ${fixed(own.lengths[0], 2)}, `,
      `and its cosine to itself is ${fixed(cosines[0][0], 0)}.`,
    );
  });
}
