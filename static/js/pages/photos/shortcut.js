// What a network trained on moved views goes by: each picture's brightness, and its neighbour's.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { flag, number, option } from "../../core/settings.js";
import { pointsOf } from "../../core/stream.js";
import { legend } from "../../draw/kinds.js";
import { dots, ringed, round } from "../../draw/marks.js";
import { pickDots } from "../../draw/picking.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { barList } from "../../ui/bars.js";
import { choice, controls, toggle } from "../../ui/controls.js";
import { COUNT, recipesOf, STYLES, shapePixels, styles, TAUGHT } from "./parts/shapes.js";

const SHADES = ["negative", "kind8", "positive", "focus"].map((colour) => round(colour));
const BRIGHTNESS = [0, 0.45];

/** @param {Figure} figure */
export default function (figure) {
  const [relit, chosen] = [flag("shortcut-relight"), number("shortcut-picture", 2, 0, COUNT - 1)];
  const [colours, key] = [option("shortcut-colours", ["brightness", "kind"]), div()];
  /** @param {number} index */
  const choose = (index) => chosen.set(index);
  const globe = sphere("The test pictures", view("shortcut-view", [0.2, 0.9]), choose);
  const chart = plot("Each picture’s brightness, against its nearest neighbour’s", {
    height: (width) => Math.min(0.75 * width, 340),
    x: { label: "a picture’s brightness", domain: BRIGHTNESS },
    y: { label: "its neighbour’s brightness", domain: BRIGHTNESS },
  });
  /** @type {number[][]} */
  let pairs = [];
  pickDots(chart, () => pairs, chosen);
  const [pair, own] = [div("neighbours answer"), barList("scores")];
  figure.show(
    controls(
      toggle("Vary the light too", relit),
      choice("Colour by", colours, ["brightness", "kind"]),
    ),
    div("beside even", div("", globe, key, own), div("stack", pair, chart)),
  );

  const measured = figure.follow([relit], async ([both], ask) => {
    const found = await ask("nearness", { network: recipesOf(figure)[Number(both)], decimals: 5 });
    return { ...found, points: pointsOf(found).slice(0, COUNT) };
  });
  figure.follow([measured, chosen, colours], async ([found, index, by]) => {
    const { points, brightness, gathered } = found;
    const nearest = found.nearest.map(Number);
    const both = [index, nearest[index]];
    const faces = await shapePixels(both);
    const [picture] = faces;
    // A quarter of the pictures get each shade.
    const shades = range(COUNT).map((n) => {
      const darker = range(COUNT).filter((other) => brightness[other] < brightness[n]).length;
      return SHADES[Math.floor((SHADES.length * darker) / COUNT)];
    });
    const looks = by === "kind" ? styles : shades;
    fill(
      key,
      by === "kind"
        ? legend(TAUGHT, STYLES)
        : legend(["darkest", "dark", "bright", "brightest"], SHADES),
    );
    globe.show({ points, styles: looks, chosen: points[index], picture, links: [nearest[index]] });
    pairs = range(COUNT).map((n) => [brightness[n], brightness[nearest[n]]]);
    chart.show([dots(pairs, (n) => looks[n]), ringed(pairs[index])]);
    const kinds = both.map((n) => styles[n].name);
    const [first, second] = ["this picture", "its nearest"].map((title, n) =>
      panel(title, pixels(`A ${kinds[n]}`).show(faces[n])),
    );
    fill(pair, first, html("span", {}, "→"), second);
    const count = gathered.own_kind;
    own.show([
      { label: "find their own kind", share: count / COUNT, value: `${count} of ${COUNT}` },
    ]);
    figure.data = { ...found, chosen: index };
    const [a, b] = pairs[index].map((level) => fixed(level, 2));
    figure.say(
      `This ${kinds[0]} has a brightness of ${a}. Its nearest is `,
      kinds[0] === kinds[1] ? `another ${kinds[1]}` : `a ${kinds[1]}`,
      `, with a brightness of ${b}.`,
    );
  });
}
