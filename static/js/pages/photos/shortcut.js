// What a network trained on moved views goes by: each picture's brightness, and its neighbour's.

import { div, fill, html, panel } from "../../core/dom.js";
import { keyboard } from "../../core/drag.js";
import { fixed, range } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { dots, ringed } from "../../draw/marks.js";
import { pickDots } from "../../draw/picking.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { controls, toggle } from "../../ui/controls.js";
import { namedGauge } from "./parts/gauge.js";
import {
  COUNT,
  KINDS,
  placed,
  recipesOf,
  STYLES,
  shapePixels,
  styles,
  thumbnails,
} from "./parts/shapes.js";

const BRIGHTNESS = [0, 0.45];

/** @param {Figure} figure */
export default function (figure) {
  const [relit, chosen] = [flag("shortcut-relight"), number("shortcut-picture", 2, 0, COUNT - 1)];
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
  pickDots(chart, () => pairs, choose);
  keyboard(chart, "The test pictures as dots", "Arrow keys choose another.", ([x, y]) =>
    choose((chosen.value + x + y + COUNT) % COUNT),
  );
  const [pair, own] = [div("neighbours answer"), div("scores answer")];
  figure.show(
    controls(toggle("Relight the views too", relit)),
    div(
      "beside even",
      div("", globe, legend(KINDS.slice(0, 4), STYLES), own),
      div("stack", pair, chart),
    ),
  );

  const measured = figure.follow([relit], async ([both], ask) => {
    const found = await ask("nearness", { network: recipesOf(figure)[Number(both)], decimals: 5 });
    return { ...found, points: placed(found.points, COUNT) };
  });
  figure.follow([measured, chosen, thumbnails], async ([found, index, pictures]) => {
    const { points, brightness, gathered } = found;
    const nearest = found.nearest.map(Number);
    const both = [index, nearest[index]];
    const faces = await shapePixels(both);
    const [picture] = faces;
    globe.show({ points, styles, thumbnails: pictures, chosen: points[index], picture });
    pairs = range(COUNT).map((n) => [brightness[n], brightness[nearest[n]]]);
    chart.show([dots(pairs, (n) => styles[n]), ringed(pairs[index])]);
    const kinds = both.map((n) => styles[n].name);
    const [first, second] = ["this picture", "its nearest"].map((title, n) =>
      panel(title, pixels(`A ${kinds[n]}`).show(faces[n])),
    );
    fill(pair, first, html("span", {}, "→"), second);
    const count = gathered.own_kind;
    fill(own, namedGauge("find their own kind", count / COUNT, `${count} of ${COUNT}`, "accent"));
    figure.data = { ...found, chosen: index };
    const [a, b] = pairs[index].map((level) => fixed(level, 2));
    figure.say(
      `This ${kinds[0]} has a brightness of ${a}. Its nearest is `,
      kinds[0] === kinds[1] ? `another ${kinds[1]}` : `a ${kinds[1]}`,
      `, with a brightness of ${b}.`,
    );
  });
}
