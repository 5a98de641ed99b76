// A network whose vector is two numbers wide, drawn with no projection, over its real decisions.

import { svg } from "../../../core/dom.js";
import { argmax, dot, sum } from "../../../core/numbers.js";
import { area, dots, line, ringed } from "../../../draw/marks.js";
import { pickDots } from "../../../draw/picking.js";
import { plot } from "../../../draw/plot.js";
import { studied } from "../../../state/current-network.js";
import { current } from "../../../state/picture.js";

const EDGE = 1.08;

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

/** A region's name, near its middle. @param {number[][]} corners @param {string} name @returns {Mark} */
const regionName =
  (corners, name) =>
  ({ x, y }) => {
    if (!corners.length) return null;
    // Dots crowd the walls, so the name leans towards the region's innermost corner.
    const inner = corners[argmax(corners.map(([u, v]) => -Math.hypot(u, v)))];
    const [across, up] = [0, 1].map(
      (k) => 0.3 * inner[k] + (0.7 * sum(corners.map((at) => at[k]))) / corners.length,
    );
    return svg("text", { class: "value region", x: x(across), y: y(up) + 6 }, name);
  };

/** @param {Figure} figure @param {Signal<number>} likeness @param {Signal<number>} seed */
export function plane(figure, likeness, seed) {
  const axis = (/** @type {string} */ label) => ({
    label,
    domain: [-EDGE, EDGE],
    ticks: [-1, 0, 1],
  });
  const chart = plot("Each picture’s two numbers", {
    height: (width) => width,
    x: axis("first number"),
    y: axis("second number"),
  });
  chart.classList.add("plane");

  const trained = figure.follow([likeness, seed], async ([alike, start], ask) => {
    const network = { seed: start, likeness: alike, width: 2 };
    const [narrow, { weights }, { vectors }] = await Promise.all([
      studied(network, ask),
      ask("network", { network, decimals: 3 }),
      ask("vectors", { network, pictures: "held-out", decimals: 2 }),
    ]);
    const regions = narrow.study.taught.map((_, kind) => region(weights, kind));
    return { narrow, network, regions, vectors };
  });
  pickDots(chart, () => trained.value?.vectors ?? [], current.setting);

  const placed = figure.follow([trained, current.chosen], async ([found, chosen], ask) => {
    const { narrow, network, regions, vectors } = found;
    const own = await ask("vectors", { network, pictures: [chosen.picture], decimals: 2 });
    const { styles, study } = narrow;
    chart.show([
      ...regions.map((corners, kind) => area(corners, styles[kind].colour)),
      ...regions.map((corners) =>
        line([...corners, ...corners.slice(0, 1)], "faint", { width: 1 }),
      ),
      dots(vectors, (n) => styles[study.labels[n]], 4.5),
      ...regions.map((corners, kind) => regionName(corners, study.taught[kind])),
      ringed(own.vectors[0], 13),
    ]);
    return { chosen, own, vectors, regions };
  });
  return { chart, trained, placed };
}
