// Two pictures as arrows. A shared background closes the angle, until the mean is subtracted.

import { degreesOf } from "../../core/angles.js";
import { div, fill } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { bigNumber } from "../../ui/bars.js";
import { slider, toggle } from "../../ui/controls.js";
import { protractor } from "./parts/protractor.js";

const SHAPES = [
  { kind: "cross", row: 5.5, column: 5.5 },
  { kind: "square", row: 9.5, column: 9.5 },
];

/** @param {Figure} figure */
export default function (figure) {
  const [background, centred] = [
    number("angle-background", 0, 0, 0.4, 0.01),
    flag("angle-centred"),
  ];
  const [dial, value] = [protractor(), div()];
  const knobs = [slider("Both backgrounds", background), toggle("Subtract each mean", centred)];
  figure.show(div("with-side", dial, div("stack", value, knobs)));

  figure.follow([background, centred], async ([level, lessMean], ask) => {
    const body = {
      pictures: SHAPES.map((shape) => ({ ...shape, background: level })),
      decimals: 4,
    };
    const [{ pictures }, grid] = await Promise.all([
      ask("pictures", body),
      ask("cosine-grid", body),
    ]);
    const cosine = Number((lessMean ? grid.centred_cosines : grid.pixel_cosines)[0][1]);
    dial.show(
      pictures.map((picture) => picture.flat()),
      cosine,
    );
    fill(value, bigNumber(fixed(cosine, 2), "cosine"));
    figure.data = { pictures, cosine, degrees: degreesOf(cosine) };
    figure.say(
      lessMean ? "With their means subtracted, the" : "The",
      ` cross and the square are ${fixed(degreesOf(cosine), 0)}° apart, a cosine of ${fixed(cosine, 2)}.`,
    );
  });
}
