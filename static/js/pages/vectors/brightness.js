// Multiply a picture by a constant: the shape stays, and the vector wanders.

import { div, fill, svg } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { area, dots, line, note, round } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { wired } from "../../draw/wired.js";
import { experiment } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { slider } from "../../ui/controls.js";
import { details, labelled } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { networkChoice, SECOND_NETWORK } from "./parts/network-choice.js";
import { picker } from "./parts/picker.js";
import { called, kindTag } from "./parts/pictures.js";
import { sure } from "./parts/vector-bars.js";

const STEP = 0.05;
const FACTORS = range(60).map((n) => +((n + 1) * STEP).toFixed(2));
const [LOW, HIGH] = [-1, 1.35];

/** @param {string} label @param {number} height */
const sweepChart = (label, height) =>
  plot(label, {
    height: (width) => Math.min(height, 0.7 * width),
    x: {
      label: "every pixel multiplied by",
      domain: [0, 3],
      ticks: [0, 0.5, 1, 2, 3],
      format: String,
    },
    y: {
      label: "cosine",
      domain: [LOW, HIGH],
      ticks: [-1, 0, 1],
      format: (n) => fixed(n, 0),
    },
  });

/** @param {Real[]} cosines */
const curve = (cosines) => cosines.map((cosine, n) => [FACTORS[n], cosine]);

/**
 * A tinted band for each stretch of brightness that gets one name.
 * @param {Experiment} about @param {string[]} names @returns {Mark[]}
 */
function bands(about, names) {
  const starts = range(names.length).filter((n) => names[n] !== names[n - 1]);
  return starts.flatMap((start, n) => {
    const { colour } = about.styles[about.study.kinds.indexOf(names[start])];
    const from = n ? FACTORS[start] - STEP / 2 : 0;
    const to = starts[n + 1] ? FACTORS[starts[n + 1]] - STEP / 2 : 3;
    /** @type {Mark} */
    const name = ({ x, y }) => {
      const room = x(to) - x(from);
      const words = room > 140 ? `named “${names[start]}”` : names[start];
      const text = svg("text", { class: "band", x: x((from + to) / 2), y: y(1.14) }, words);
      text.style.fill = `var(--${colour})`;
      return room > 7 * words.length && text;
    };
    const corners = [from, to, to, from].map((x, corner) => [x, corner < 2 ? LOW : HIGH]);
    return [area(corners, colour), name];
  });
}

/**
 * With the `repair` attribute, a second network that standardises can take the first one's place.
 * @param {Figure} figure
 */
export default function (figure) {
  const [factor, standardise] = [number("factor", 1, STEP, 3, STEP), flag("sweep-standardise")];
  const [original, picture] = [picker(figure, current), pixels("The picture, multiplied")];
  const [times, name, key, exact] = [div(), div("given-name answer"), div(), div("answer")];
  const chart = sweepChart("Cosine against brightness", 320);
  const others = sweepChart("The same for the first picture of each kind", 240);
  const flow = wired(div("dimmed", labelled("as drawn", original), labelled(times, picture), name));
  figure.show(
    slider("Brightness", factor, (by) => `× ${fixed(by, 2)}`),
    div("with-side reversed", flow, chart),
    figure.dataset.repair && networkChoice(standardise),
    details(
      "The numbers in this figure",
      exact,
      labelled("the first picture of each kind", others, key),
    ),
  );

  const swept = figure.follow(
    [experiment, current.chosen, standardise],
    async ([about, chosen, wanted], ask) => {
      const repaired = wanted && Boolean(figure.dataset.repair);
      const firsts = about.study.taught
        .slice(0, 4)
        .map((_, kind) => about.picture(about.study.labels.indexOf(kind)));
      const sweep = await ask("brightness-sweep", {
        network: repaired ? { standardise: true } : about.network,
        pictures: [chosen.picture, ...firsts],
        factors: FACTORS,
        decimals: 4,
      });
      others.show(sweep.cosines.slice(1).map((row, n) => line(curve(row), about.styles[n].colour)));
      fill(key, legend(about.study.taught.slice(0, 4), about.styles));
      return { about, chosen, repaired, sweep };
    },
  );

  figure.follow([swept, factor], ([{ about, chosen, repaired, sweep }, by]) => {
    const at = Math.round(by / STEP) - 1;
    const [[cosines], [toBlack], [names]] = [sweep.cosines, sweep.to_black, sweep.named];
    const confidence = sure(sweep.confidence[0][at]);
    picture.show(chosen.pixels.map((value) => by * value));
    fill(times, `× ${fixed(by, 2)}`);
    fill(name, "named ", kindTag(about, names[at]), `, ${confidence} sure`);
    fill(
      exact,
      `The cosine is ${fixed(cosines[at])} to its old vector, and ${fixed(toBlack[at])} to a blank.`,
    );
    flow.connect(link(original, picture));
    chart.show([
      ...bands(about, names),
      line(curve(toBlack), "faint", { dashed: true, width: 1.5 }),
      note([2.97, Number(toBlack.at(-1))], "to a blank picture", "end"),
      note([2.97, Number(cosines.at(-1)) - 0.3], "to its old vector", "end"),
      line(curve(cosines), "ink", { width: 3 }),
      dots([curve(cosines)[at]], () => round("focus"), 10),
    ]);
    figure.data = { picture: chosen.name, standardises: repaired, ...sweep };
    figure.say(
      repaired && SECOND_NETWORK,
      `At ${fixed(by, 2)} times its brightness, ${called(chosen)} is named “${names[at]}”. `,
      `Its cosine to its old vector is ${fixed(cosines[at], 2)}.`,
    );
  });
}
