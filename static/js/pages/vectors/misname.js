// A challenge: make a plain shape that the network confidently misnames.

import { div } from "../../core/dom.js";
import { SHAPES } from "../../draw/kinds.js";
import { wired } from "../../draw/wired.js";
import { madeShape } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { choice } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { movableShape, shapeSliders } from "./parts/makers.js";
import { nameBars } from "./parts/name-bars.js";
import { naming } from "./parts/vector-bars.js";

const SIDE = 16;
const SMALLEST = 6; // as in training; any smaller, and a cross can be a disc pixel for pixel
const [FAINTEST, NOISIEST] = [0.3, 0.1];

/** Why a person could not be sure of this shape either, if they could not. @param {MadeShape} shape */
function objection(shape) {
  const [row, column, size, background, lift, noise] = [
    shape.row,
    shape.column,
    shape.size,
    shape.background,
    shape.lift,
    shape.noise,
  ].map(Number);
  if (shape.kind === "ring") return "Rings do not count: they are always misnamed.";
  // A screen shows nothing brighter than white.
  if (Math.min(background + lift, 1) - background < FAINTEST - 1e-9 || noise > NOISIEST)
    return "It is too faint to be in plain sight.";
  if (size < SMALLEST) return `It is too small to be sure of: make it at least ${SMALLEST} wide.`;
  const [top, left] = [row, column].map((middle) => Math.ceil(middle - size / 2));
  const wide = size + Number(shape.kind === "bar");
  if (Math.min(top, left) < 0 || top + size > SIDE || left + wide > SIDE)
    return "Part of it is outside the picture.";
}

/** @param {Figure} figure */
export default function (figure) {
  const made = madeShape("misname");
  const names = nameBars((kind) => kind !== made.kind.value);
  const picture = movableShape(made);
  const flow = wired(div("attempt", labelled("drag it", picture), labelled("its name", names)));
  const kinds = choice("Shape", made.kind, SHAPES.slice(0, -1)); // no rings
  figure.show(flow, kinds, shapeSliders(made, ["size", "background"]));

  figure.follow([made.shape], async ([shape], ask) => {
    const body = { pictures: [shape], decimals: 4 };
    const [rows, answer] = await Promise.all([ask("pictures", body), ask("vectors", body)]);
    picture.show(rows.pictures[0].flat());
    const { winner, colour } = names.showNames(answer);
    flow.connect(link(picture, winner, { colour, width: 3 }));
    const fooled = answer.named[0] !== shape.kind && Math.max(...answer.probabilities[0]) >= 0.9;
    const unfair = objection(shape);
    figure.data = { shape, ...rows, ...answer };
    judge(figure, fooled && !unfair, `Your ${shape.kind} is named ${naming(answer)}. `, unfair);
  });
}
