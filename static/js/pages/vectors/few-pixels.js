// A challenge: earn a name with only a few lit pixels.

import { BACKGROUND, paintedPicture } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { painter } from "./parts/makers.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [picture, { goal, par }] = [paintedPicture("few-pixels"), figure.dataset];
  figure.show(painter(picture));

  figure.follow([picture], async ([values], ask) => {
    const answer = await ask("vectors", { pictures: [values], decimals: 4 });
    const lit = values.filter((value) => value !== BACKGROUND).length;
    const met =
      answer.probabilities[0][answer.kinds.indexOf(String(goal))] >= 0.9 && lit <= Number(par);
    judge(figure, met, `${lit} of ${par} pixels lit. It is named ${naming(answer)}.`);
  });
}
