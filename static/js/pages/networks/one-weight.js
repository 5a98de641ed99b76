// One weight, moved by hand along its loss curve, and then by steps against its slope.

import { div, fill, html, svg } from "../../core/dom.js";
import { clamp, fixed, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { area, dots, line, note, round } from "../../draw/marks.js";
import { scrub } from "../../draw/picking.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { EMPTY } from "../../state/digit.js";
import { labelled } from "../../state/labelled.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls, slider } from "../../ui/controls.js";
import { ball, clipped } from "./parts/ball.js";

const RATE = 1;
const FLAT = 0.005; // a slope that rounds to nothing
const REDDEST = 4; // the loss of a digit that is drawn in full red

/** The next step, along the weight's axis. @param {number} from @param {number} to @param {number} height @returns {Mark} */
const arrow =
  (from, to, height) =>
  ({ x, y }) => {
    const [tail, tip, level, way] = [x(from), x(to), y(height), Math.sign(to - from)];
    if (Math.abs(tip - tail) < 5) return null;
    const d = `M${tail} ${level}H${tip}m${-5 * way} -5l${5 * way} 5l${-5 * way} 5`;
    const words = { x: tip + 6 * way, y: level + 4, "text-anchor": way > 0 ? "start" : "end" };
    return [svg("path", { class: "lit-up", d }), svg("text", words, "next step")];
  };

/** @param {Figure} figure */
export default function (figure) {
  const [start, steps] = [number("weight", -1.5, -3, 4, 0.05), number("weight-steps", 0, 0, 100)];
  const chart = plot("The loss, as one weight changes", {
    x: { domain: [start.min, start.max] },
    y: { label: "average loss" },
    height: (width) => clamp(0.55 * width, 230, 380),
  });
  chart.classList.add("sideways");
  /** @param {Pair} at */
  const move = (at) => {
    steps.set(0);
    const snapped = Math.round(chart.valuesAt(at)[0] / start.step) * start.step;
    start.set(+clamp(snapped, start.min, start.max).toFixed(2));
  };
  scrub(chart, move);
  const handle = slider("Set the weight to", start);
  handle.oninput = () => steps.set(0);
  const stepper = button("Step downhill", () => steps.set(Math.min(steps.value + 1, steps.max)), {
    class: "primary",
  });
  const [own, alike, others] = [html("span"), div("batch"), div("batch")];
  figure.show(
    controls(stepper, handle),
    div(
      "tugging",
      chart,
      div(
        "batches answer",
        div("", div("title", own, yourDigit(figure)), alike),
        div("", div("title", "other digits"), others),
        div("hint", "The redder a digit, the higher its loss."),
      ),
    ),
  );

  const valley = figure.follow([labelled], async ([{ counts, label, empty }], ask) => {
    const found = await ask("gradients/landscape", { counts, label, weights: 1, decimals: 4 });
    const tiles = found.points.map((point) => div("", pixels().show(point)));
    fill(own, `${label}s, first `);
    fill(
      alike,
      tiles.filter((_, n) => found.labels[n] === label),
    );
    fill(
      others,
      tiles.filter((_, n) => found.labels[n] !== label),
    );
    return { counts, label, empty, tiles, ...found };
  });
  figure.follow([valley, start, steps], async ([found, from, taken], ask) => {
    const { counts, label, axis, tiles } = found;
    const walk = await ask("gradients/descent", {
      counts,
      label,
      start: [from],
      rate: RATE,
      steps: taken,
    });
    const [[weight], loss, [slope]] = [walk.path[taken], walk.losses[taken], walk.gradients[taken]];
    const curve = axis.map((value, n) => [value, found.losses[n]]);
    const trail = range(taken).map((n) => [walk.path[n][0], walk.losses[n]]);
    const [least, most] = [Math.min(...found.losses), Math.max(...found.losses)];
    const [floor, top] = [Math.max(least - (most - least) / 3, 0), most + (most - least) / 10];
    /** A point on the line that touches the curve. @param {number} by */
    const tangent = (by) => [weight + by, loss + by * slope];
    const next = tangent(-RATE * slope);
    chart.show(
      [
        area([...curve, [start.max, floor], [start.min, floor]], "bad"),
        line(curve, "bad"),
        dots(trail, () => round("focus"), 4),
        clipped(
          line([tangent(-1.2), tangent(1.2)], "focus", { width: 3 }),
          line(
            [
              [weight, loss],
              [weight, floor],
            ],
            "focus",
            { dashed: true, width: 1 },
          ),
        ),
        arrow(weight, next[0], floor + (top - floor) / 14),
        ball([weight, loss]),
        note(
          [weight, loss + (top - floor) / 14],
          `slope ${fixed(slope, 2)}`,
          weight < -1 ? "start" : weight > 2.5 ? "end" : "middle",
        ),
      ],
      {
        x: { label: `weight from a hidden neuron to the score for ${label}` },
        y: { domain: [floor, top] },
      },
    );
    tiles.forEach((tile, n) => {
      tile.style.setProperty(
        "--loss",
        (Math.min(walk.digit_losses[n] / REDDEST, 1) ** 1.5).toFixed(2),
      );
    });
    figure.data = { neuron: found.neurons[0], label, axis, curve: found.losses, ...walk };
    const advice =
      Math.abs(slope) < FLAT
        ? "The ground is flat: this is the bottom."
        : `The slope is ${fixed(slope, 2)}, so a step ${slope < 0 ? "raises" : "lowers"} the weight by ${fixed(RATE * Math.abs(slope), 2)}.`;
    figure.say(
      found.empty
        ? EMPTY
        : `At a weight of ${fixed(weight, 2)} the loss is ${fixed(loss, 2)}. ${advice}`,
    );
  });
}
