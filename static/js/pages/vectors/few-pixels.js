// A challenge: earn a name with only a few lit pixels.

import { div, fill } from "../../core/dom.js";
import { wired } from "../../draw/wired.js";
import { BACKGROUND, paintedPicture } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { labelled } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { painter } from "./parts/makers.js";
import { nameBars } from "./parts/name-bars.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [picture, { goal, par }] = [paintedPicture("few-pixels"), figure.dataset];
  const [{ board, tools }, names, spent] = [
    painter(picture),
    nameBars((kind) => kind === goal),
    div(),
  ];
  const flow = wired(div("attempt painting", labelled(spent, board), labelled("its name", names)));
  figure.show(flow, tools);

  figure.follow([picture], async ([values], ask) => {
    const answer = await ask("vectors", { pictures: [values], decimals: 4 });
    const lit = values.filter((value) => value !== BACKGROUND).length;
    const met =
      answer.probabilities[0][answer.kinds.indexOf(String(goal))] >= 0.9 && lit <= Number(par);
    fill(spent, `${lit} of ${par} pixels lit`);
    const { winner, colour } = names.showNames(answer);
    flow.connect(link(board, winner, { colour, width: 3 }));
    figure.data = { pixels: values, lit, ...answer };
    judge(figure, met, `${lit} of ${par} pixels lit. It is named ${naming(answer)}.`);
  });
}
