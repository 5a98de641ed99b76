// Two long clusters that a line separates, although their nearest neighbours lie across it.

import { drag } from "../../core/drag.js";
import { argmax, clamp, range } from "../../core/numbers.js";
import { random } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { kindStyles } from "../../draw/kinds.js";
import { area, dots, line, note } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { controls, slider } from "../../ui/controls.js";

const EACH = 10;
// Half the plot's sides. A phone has height to spare, and no width.
const [WIDE, TALL] = innerWidth > 640 ? [1.5, 0.55] : [1.35, 0.8];
const STYLES = kindStyles(["cross", "disc"]);

/** @param {Figure} figure */
export default function (figure) {
  const [gap, offset] = [
    number("gap", 0.16, 0.08, 0.9, 0.01),
    number("offset", 0, -0.5, 0.5, 0.01),
  ];
  const length = number("length", 2.5, 0.2, 2.5, 0.01);
  const chart = plot("Two clusters, each dot joined to its nearest", {
    // In proportion to the axes, so that what looks nearest is nearest.
    height: (width) => 32 + ((width - 12) * TALL) / WIDE,
    x: { domain: [-WIDE, WIDE], ticks: [] },
    y: { domain: [-TALL, TALL], ticks: [] },
  });
  chart.classList.add("draggable", "two-rows");
  /** @param {NumberSetting} setting @param {number} value */
  const move = (setting, value) => setting.set(+clamp(value, setting.min, setting.max).toFixed(2));
  drag(chart, (at) => {
    const [[x, y], from] = [chart.valuesAt(at), [offset.value, gap.value]];
    const side = y > 0 ? 2 : -2;
    return {
      move(path) {
        const [across, up] = chart.valuesAt(path[path.length - 1]);
        move(offset, from[0] + side * (across - x));
        move(gap, from[1] + side * (up - y));
      },
    };
  });
  figure.show(
    chart,
    controls(
      slider("Move apart", gap),
      slider("Row length", length),
      slider("Slide sideways", offset),
    ),
  );

  figure.follow([gap, offset, length], ([apart, along, long]) => {
    const next = random(3);
    const points = range(2 * EACH).map((n) => {
      const side = n < EACH ? 0.5 : -0.5;
      const place = ((n % EACH) + 0.5 + 0.45 * (next() - 0.5)) / EACH - 0.5;
      return [long * place + side * along, side * apart + 0.05 * (next() - 0.5)];
    });
    const links = points.map(([x, y], n) => {
      const nearest = argmax(
        points.map(([u, v], m) => (m === n ? -Infinity : -Math.hypot(u - x, v - y))),
      );
      return { ends: [points[n], points[nearest]], crosses: n < EACH !== nearest < EACH };
    });
    chart.show([
      ...[TALL, -TALL].map((edge, n) =>
        area(
          [
            [-WIDE, 0],
            [WIDE, 0],
            [WIDE, edge],
            [-WIDE, edge],
          ],
          STYLES[n].colour,
        ),
      ),
      line(
        [-WIDE, WIDE].map((x) => [x, 0]),
        "ink",
        { width: 1, dashed: true },
      ),
      note([0.05 - WIDE, TALL - 0.25], "named cross", "start"),
      note([0.05 - WIDE, 0.02 - TALL], "named disc", "start"),
      ...links.map(({ ends, crosses }) =>
        line(ends, crosses ? "focus" : "faint", { width: crosses ? 3 : 2 }),
      ),
      dots(points, (n) => STYLES[n < EACH ? 0 : 1], Math.max(6, chart.clientWidth / 90)),
    ]);
    const separated = points.filter(([, y], n) => y > 0 === n < EACH).length;
    const found = links.filter(({ crosses }) => !crosses).length;
    figure.data = { points, separated, found };
    figure.say(
      `The border puts ${separated} of ${points.length} dots on their correct side. ${found} of ${points.length} ${found === 1 ? "has" : "have"} a nearest neighbour of ${found === 1 ? "its" : "their"} own kind.`,
    );
  });
}
