// A challenge: find a picture on which raw pixels beat the vector.

import { div } from "../../core/dom.js";
import { current } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { explorer, nearestWords } from "./parts/explorer.js";
import { picker } from "./parts/picker.js";
import { isMiss } from "./parts/shelf.js";

/** @param {Figure} figure */
export default function (figure) {
  const space = explorer(figure);
  figure.show(
    div(
      "columns",
      space.element,
      div("stack", div("small", picker(figure, current)), space.neighbours()),
    ),
  );

  figure.follow([space.found], ([found]) => {
    const { about, chosen } = found;
    const index = chosen.index ?? about.study.count;
    const [byVector, byPixels] = [found.vector, found.pixels].map(([first]) =>
      isMiss(about.study, [index, first?.index]),
    );
    judge(
      figure,
      index < about.study.count && byVector && !byPixels,
      `You chose ${chosen.name}. ${nearestWords(found)}`,
    );
  });
}
