// Change a photograph by degrees, and see how far each ruler thinks that it has moved.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, listed, percent } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { dots, line, round, rule } from "../../draw/marks.js";
import { copy } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { photo, photoPicker, prepareFor } from "./parts/photo.js";
import { LOOKS, RULERS, rulerLegend } from "./parts/rulers.js";
import { tilesOf } from "./parts/tiles.js";

/** What each amount measures, and how it is written. @type {Record<string, [string, (amount: number) => string]>} */
const CHANGES = {
  dim: ["light kept", (share) => percent(share, 0)],
  turn: ["turned by", (degrees) => `${degrees}°`],
  crop: ["width kept", (share) => percent(share, 0)],
  blur: ["pixels of blur", String],
  grey: ["colour kept", (share) => percent(share, 0)],
};
const LAST = 6;

/** @param {Figure} figure */
export default function (figure) {
  const [change, stage] = [
    option("photo-change", Object.keys(CHANGES)),
    number("photo-amount", 4, 0, LAST),
  ];
  const amount = slider("How much", stage, () => "");
  const [before, after, name] = [div(), div(), html("span")];
  const chart = plot("The cosine to the unchanged photograph, as the change grows", {
    x: {},
    y: { label: "cosine to the original" },
    height: (width) => Math.min(0.7 * width, 340),
  });
  figure.show(
    photoPicker(figure),
    controls(choice("Change", change, Object.keys(CHANGES)), amount),
    div(
      "sweeping",
      panel("original", before),
      div("answer", panel(name, after)),
      div("", chart, rulerLegend(RULERS)),
    ),
  );

  const swept = figure.follow([photo, change], async ([{ name, body }, kind], ask) => {
    await prepareFor(name, "mobilenet", "dinov2");
    const found = await ask("photos/sweep", { ...body, change: kind });
    return { ...found, kind, tiles: await tilesOf(found.sheet, found.amounts.length) };
  });
  figure.follow([swept, stage], ([{ kind, amounts, cosines, strangers, tiles }, at]) => {
    const [measure, write] = CHANGES[kind];
    fill(before, copy(tiles[0]));
    fill(after, copy(tiles[at]));
    const words = `${measure}: ${write(amounts[at])}`;
    fill(name, words);
    amount.showValue(`(${words})`);
    chart.show(
      [
        rule("x", at),
        ...RULERS.flatMap((ruler) => [
          line(
            cosines[ruler].map((cosine, n) => [n, cosine]),
            LOOKS[ruler].colour,
            { width: 3 },
          ),
          dots([[at, cosines[ruler][at]]], () => round(LOOKS[ruler].colour), 8),
        ]),
      ],
      {
        x: { names: amounts.map(write), label: measure },
        y: { domain: [Math.min(0, ...Object.values(cosines).flat()), 1] },
      },
    );
    figure.data = { change: kind, amounts, cosines, strangers };
    const [pixels, mobilenet, dinov2] = RULERS.map((ruler) => fixed(cosines[ruler][at], 2));
    const lost = RULERS.filter((ruler) => cosines[ruler][at] < strangers[ruler]).map(
      (ruler) => LOOKS[ruler].name,
    );
    const confusion = lost.length
      ? ` By ${listed(lost)}, a different photograph is now nearer to the original than this changed one is.`
      : "";
    figure.say(
      `The cosine is ${pixels} by pixels, ${mobilenet} by MobileNet and ${dinov2} by DINOv2.${confusion}`,
    );
  });
}
