// A linear reader on a pretrained vector, against learning from nothing, as the examples grow.

import { div, fill, html, panel } from "../../core/dom.js";
import { counted, percent, range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { dots, line, round, rule } from "../../draw/marks.js";
import { copy } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { LOOKS, rulerLegend } from "./parts/rulers.js";
import { tilesOf } from "./parts/tiles.js";

const LEARNERS = ["dinov2", "mobilenet", "small", "colours"];

/** @param {Figure} figure */
export default function (figure) {
  const examples = String(figure.dataset.examples).split(",").map(Number);
  const [stage, learner] = [
    number("few-examples", examples.indexOf(5), 0, examples.length - 1),
    option("few-learner", LEARNERS, "small"),
  ];
  const chart = plot("Accuracy, by the number of examples of each kind", {
    x: { domain: [0, Math.max(...examples)], ticks: examples, label: "examples of each kind" },
    y: { domain: [0, 1], label: "right, on average", format: (share) => percent(share, 0) },
    height: (width) => Math.min(0.75 * width, 380),
  });
  const [wall, title] = [html("div", { class: "crop-wall", role: "img" }), html("span")];
  figure.show(
    controls(
      slider("Examples of each kind", stage, (n) => String(examples[n])),
      choice("Show mistakes", learner, LEARNERS, (name) => LOOKS[name].name),
    ),
    div("few-sides", div("", chart, rulerLegend(LEARNERS)), panel(title, wall)),
  );

  const results = figure.follow([], async (_, ask) => {
    const [{ sheet, kinds, labels }, found] = await Promise.all([
      ask("photos/crops"),
      ask("photos/few-examples"),
    ]);
    const tiles = await tilesOf(sheet, labels.length / kinds.length);
    const cells = found.tested.map((n) => div("", copy(tiles[n])));
    fill(wall, cells);
    return { ...found, labels, cells };
  });
  figure.follow([results, stage, learner], ([{ learners, tested, labels, cells }, at, name]) => {
    chart.show([
      rule("x", examples[at]),
      ...LEARNERS.toReversed().flatMap((each) => {
        const points = learners[each].accuracy.map((share, n) => [examples[n], share]);
        return [
          line(points, LOOKS[each].colour, { width: 3.5, dashed: each === "dinov2" }),
          dots([points[at]], () => round(LOOKS[each].colour), 7),
        ];
      }),
    ]);
    const wrong = range(tested.length).filter(
      (n) => learners[name].answers[at][n] !== labels[tested[n]],
    );
    for (const [n, cell] of cells.entries()) cell.classList.toggle("wrong", wrong.includes(n));
    wall.ariaLabel =
      title.textContent = `In one try (${LOOKS[name].name}): ${counted(wrong.length, "mistake")}, outlined, in ${tested.length} test crops`;
    figure.data = { examples, tested, learners };
    const [dinov2, mobilenet, small] = LEARNERS.map((each) =>
      percent(learners[each].accuracy[at], 0),
    );
    figure.say(
      `With ${counted(examples[at], "example")} of each, and on average over many tries, a linear reader gets ${dinov2} right on DINOv2’s vector and ${mobilenet} on MobileNet’s. A network that starts from nothing gets ${small}.`,
    );
  });
}
