// A vector of two numbers, with the straight borders between the names.

import { div } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { current } from "../../state/picture.js";
import { labelled } from "./parts/layout.js";
import { nameBars } from "./parts/name-bars.js";
import { picker } from "./parts/picker.js";
import { called } from "./parts/pictures.js";
import { plane } from "./parts/plane.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [{ chart, placed }, names] = [plane(figure, new Signal(0), new Signal(0)), nameBars()];
  const side = [labelled("chosen", picker(figure, current)), labelled("its name", names)];
  figure.show(div("with-side", chart, div("chosen-and-nearest", side)));

  figure.follow([placed], ([{ chosen, own, vectors, regions }]) => {
    names.showNames(own);
    figure.data = { chosen: own, vectors, regions };
    const [x, y] = own.vectors[0].map((value) => fixed(value, 2));
    figure.say(`At (${x}, ${y}), ${called(chosen)} is named ${naming(own)}.`);
  });
}
