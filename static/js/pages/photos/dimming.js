// The last lesson's brightness sweep, for the network that named and the one that saw relit views.

import { div, fill, panel } from "../../core/dom.js";
import { fixed, percent, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { tag } from "../../draw/kinds.js";
import { dots, line, round, rule } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { recipesOf, STYLES, shapePixels, TAUGHT } from "./parts/shapes.js";

const NETWORKS = [
  { name: "trained to name", colour: "bad" },
  { name: "trained on relit views", colour: "good" },
];

/** @param {Figure} figure */
export default function (figure) {
  const [kind, light] = [option("dim-kind", TAUGHT), number("light", 0.4, 0.1, 1.5, 0.05)];
  const count = Math.round((light.max - light.min) / light.step) + 1;
  const factors = range(count).map((n) => +(light.min + n * light.step).toFixed(2));
  const picture = pixels("The picture in this light");
  const chart = plot("The cosine to its usual vector, by the amount of light", {
    height: (width) => Math.min(0.5 * width + 60, 340),
    x: { label: "light", domain: [0, light.max], format: (share) => percent(share, 0) },
    y: { label: "cosine to its usual vector", domain: [-0.5, 1], ticks: [-0.5, 0, 0.5, 1] },
  });
  const key = div(
    "legend",
    NETWORKS.map(({ name, colour }) => tag(name, round(colour))),
  );
  const title = div();
  figure.show(
    controls(
      slider("Light", light, (share) => percent(share, 0)),
      choice("Shape", kind, TAUGHT, (name) => tag(name, STYLES[TAUGHT.indexOf(name)])),
    ),
    div("beside dimming", panel(title, picture), div("", chart, key)),
  );

  const sweeps = figure.follow([kind], async ([name], ask) => {
    const index = TAUGHT.indexOf(name);
    const body = { pictures: [`held-out/${index}`], factors, decimals: 5 };
    const asked = recipesOf(figure).map((network) => ask("brightness-sweep", { ...body, network }));
    const [[values], ...swept] = await Promise.all([shapePixels([index]), ...asked]);
    return { name, values, cosines: swept.map((each) => each.cosines[0]) };
  });
  figure.follow([sweeps, light], ([{ name, values, cosines }, factor]) => {
    const at = Math.round((factor - light.min) / light.step);
    picture.show(values.map((value) => factor * value));
    fill(title, `a ${name}, in ${percent(factor, 0)} light`);
    const curves = cosines.map((each) => each.map((cosine, n) => [factors[n], cosine]));
    chart.show([
      rule("x", factor),
      ...NETWORKS.flatMap(({ colour }, n) => [
        line(curves[n], colour, { width: 3 }),
        dots([curves[n][at]], () => round(colour), 8),
      ]),
    ]);
    const [named, relit] = cosines.map((each) => fixed(each[at], 2));
    figure.data = { factors, cosines, factor };
    figure.say(
      factor === 1
        ? "In its usual light, each vector is where it always is."
        : `The naming network’s vector keeps a cosine of ${named} to where it was. After relit views, it keeps ${relit}.`,
    );
  });
}
