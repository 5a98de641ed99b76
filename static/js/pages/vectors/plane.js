// A network whose vector is two wide, drawn with no projection, on ever more alike kinds.

import { div, fill } from "../../core/dom.js";
import { dot, percent } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { legend } from "../../draw/kinds.js";
import { area, dots, ringed } from "../../draw/marks.js";
import { pickDots } from "../../draw/picking.js";
import { plot } from "../../draw/plot.js";
import { studied } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { gallery } from "../../ui/gallery.js";
import { meter, opener, table } from "../../ui/table.js";
import { isMiss, pairs, shelf } from "./parts/shelf.js";

const EDGE = 1.08;
const ROWS = ["2-wide vector", "16-wide vector", "Pixel distance"];

/**
 * Where one kind's score is highest: the square, cut down by each rival in turn.
 * @param {NetworkFile["weights"]} weights
 * @param {number} kind
 */
function region({ scores, scores_bias: biases }, kind) {
  let corners = [
    [-EDGE, -EDGE],
    [EDGE, -EDGE],
    [EDGE, EDGE],
    [-EDGE, EDGE],
  ];
  for (const rival of scores.keys()) {
    /** @param {number[]} point */
    const lead = (point) =>
      dot(scores[kind], point) + biases[kind] - (dot(scores[rival], point) + biases[rival]);
    corners = corners.flatMap((from, n, all) => {
      const to = all[(n + 1) % all.length];
      const crossing = from.map(
        (at, k) => at + ((to[k] - at) * lead(from)) / (lead(from) - lead(to)),
      );
      return [...(lead(from) >= 0 ? [from] : []), ...(lead(from) * lead(to) < 0 ? [crossing] : [])];
    });
  }
  return corners;
}

/** @param {Figure} figure */
export default function (figure) {
  const [likeness, seed] = [number("likeness", 0, 0, 0.9, 0.1), option("plane-seed", [0, 1, 2])];
  const opened = option("plane-misses", ROWS);
  const axis = (/** @type {string} */ label) => ({ label, domain: [-EDGE, EDGE] });
  const chart = plot("Each picture’s two numbers", {
    height: (width) => width,
    x: axis("coordinate 1"),
    y: axis("coordinate 2"),
  });
  const [key, counts, shown] = [div(), div(), gallery(figure, 6)];
  figure.show(
    controls(
      slider("Make the kinds alike", likeness, (share) => percent(share, 0)),
      choice("Seed", seed, [0, 1, 2]),
    ),
    div("columns", div("", chart, key), div("stack", counts, shown)),
  );

  const trained = figure.follow([likeness, seed], async ([alike, start], ask) => {
    const network = { seed: start, likeness: alike, width: 2 };
    const [narrow, wide, { weights }, { vectors }] = await Promise.all([
      studied(network, ask),
      ask("study", { network: { ...network, width: 16 }, decimals: 4 }),
      ask("network", { network, decimals: 3 }),
      ask("vectors", { network, pictures: "held-out", decimals: 2 }),
    ]);
    return { narrow, wide, weights, vectors };
  });
  pickDots(
    chart,
    () => trained.value?.vectors ?? [],
    (index) => current.setting.set(index),
  );

  figure.follow([trained, current.chosen], async ([{ narrow, weights, vectors }, chosen], ask) => {
    const own = await ask("vectors", {
      network: narrow.network,
      pictures: [chosen.picture],
      decimals: 2,
    });
    const { styles, study } = narrow;
    const regions = study.taught.map((_, kind) => area(region(weights, kind), styles[kind].colour));
    chart.show([
      ...regions,
      dots(vectors, (n) => styles[study.labels[n]], 4),
      ringed(own.vectors[0]),
    ]);
    fill(key, legend(study.taught, styles));
  });
  figure.follow([trained, opened], ([{ narrow, wide }, open]) => {
    const { study } = narrow;
    const compared = [study.rulers.vector_distance, wide.rulers.vector, wide.rulers.pixel_distance];
    const rows = compared.map(({ found }, n) => [
      ROWS[n],
      opener(
        `row${n}`,
        `${found}: ${ROWS[n]}`,
        meter(found / study.count, found),
        ROWS[n] === open,
        () => opened.set(ROWS[n]),
      ),
    ]);
    fill(
      counts,
      table(`Of ${study.count}, how many find their own kind`, ["", "found"], rows, "counts"),
    );
    const misses = pairs(compared[ROWS.indexOf(open)].nearest).filter((pair) =>
      isMiss(study, pair),
    );
    shown.show(shelf(narrow, `${open}, misses: ${misses.length}`, misses));
    const [two, sixteen, pixels] = compared.map(({ found }) => found);
    figure.say(
      `The 2-wide network names ${percent(study.accuracy)} rightly. Own kind is found by ${two} in this plane, ${sixteen} with sixteen numbers, and ${pixels} by pixels.`,
    );
  });
}
