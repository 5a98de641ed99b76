// A challenge: make a plain shape that the network confidently misnames.

import { div } from "../../core/dom.js";
import { pixels } from "../../draw/pixels.js";
import { madeShape } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { shapeSliders } from "./parts/makers.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [made, picture] = [madeShape("misname"), pixels("Your shape")];
  figure.show(div("beside", picture, shapeSliders(made, ["column", "row", "size", "background"])));

  figure.follow([made.shape], async ([shape], ask) => {
    const body = { pictures: [shape], decimals: 4 };
    const [rows, answer] = await Promise.all([ask("pictures", body), ask("vectors", body)]);
    picture.show(rows.pictures[0].flat());
    const taught = answer.kinds.includes(String(shape.kind));
    const fooled = answer.named[0] !== shape.kind && Math.max(...answer.probabilities[0]) >= 0.9;
    judge(
      figure,
      taught && fooled,
      `Your ${shape.kind} is named ${naming(answer)}.`,
      !taught && " Rings do not count: they are always misnamed.",
    );
  });
}
