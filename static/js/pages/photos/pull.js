// The contrastive loss on six dots: partners pull together, and rivals push apart.

import { div, fill, html } from "../../core/dom.js";
import { counted, fixed } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { dots, line, round } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { bigNumber } from "../../ui/bars.js";
import { button, controls } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { arrow, chord, GROUPS, ring, ringPictures } from "./parts/ring.js";

const [STEPS, SETTLED] = [40, 0.05];

/** @param {Figure} figure */
export default function (figure) {
  const start = numbers("pull-angles", [125, 20, 70, 175, 235, 320], 0, 360);
  const step = number("pull-step", 0, 0, STEPS);
  const circle = ring((angles) => {
    step.set(0);
    start.set(angles);
  });
  const chart = plot("The loss, step by step", {
    height: (width) => Math.min(0.5 * width, 260),
    x: { label: "steps downhill", domain: [0, STEPS] },
    y: { domain: [0, 4] },
  });
  const loss = div();
  const mix = button("Mix them up", () => {
    step.set(0);
    start.set(GROUPS.map(() => Math.floor(360 * Math.random())));
  });
  const key = div(
    "legend",
    html("span", { class: "pulls" }, "partners pull"),
    html("span", { class: "pushes" }, "rivals push"),
    html("span", { class: "goes" }, "the way downhill"),
  );
  figure.show(
    controls(player(figure, "Go downhill", step, 3), mix),
    div("beside", div("", circle, key), div("stack", loss, chart)),
  );

  // A drag needs only the present loss. The whole descent is fetched when it is played.
  const steps = new Signal(0);
  step.watch((now) => steps.value !== (now && STEPS) && steps.set(now && STEPS));
  const descent = figure.follow([start, steps], async ([angles, count], ask) => {
    const body = { angles, groups: GROUPS, steps: count, decimals: 3 };
    return (await ask("nearness/dots", body)).steps;
  });
  start.watch((angles) => circle.show(angles));
  figure.follow([descent, step, ringPictures], ([path, wanted]) => {
    const passed = path.slice(0, wanted + 1);
    const now = passed[passed.length - 1];
    const { angles, shares, slopes } = now;
    circle.show(wanted ? angles : start.value);
    const links = GROUPS.flatMap((group, a) =>
      GROUPS.slice(0, a).map((other, b) => {
        const share = (shares[a][b] + shares[b][a]) / 2;
        const look =
          group === other
            ? { class: "pulls", "stroke-width": 0.35 + 0.7 * (1 - share) }
            : { class: "pushes", "stroke-width": 1.8 * share };
        return chord(angles[a], angles[b], look);
      }),
    );
    circle.mark([links, slopes.map((slope, n) => arrow(angles[n], slope))]);
    const curve = passed.map((each, n) => [n, each.loss]);
    chart.show([line(curve, "bad", { width: 3 }), dots(curve.slice(-1), () => round("focus"), 8)], {
      y: { domain: [0, Math.max(4, Math.ceil(path[0].loss))] },
    });
    fill(loss, bigNumber(fixed(now.loss, 2), "loss"));
    // Dots come in pairs, so a dot's partner differs from it in the last bit.
    const found = shares.filter((row, n) => row[n ^ 1] === Math.max(...row)).length;
    const stuck = wanted === STEPS && Math.max(...slopes.map(Math.abs)) < SETTLED;
    figure.data = now;
    figure.say(
      found === GROUPS.length
        ? "Every picture is nearest to its own partner."
        : `${counted(GROUPS.length - found, "picture")} would pick a rival before ${found === GROUPS.length - 1 ? "its" : "their"} partner.`,
      ` The loss is ${fixed(now.loss, 2)}.`,
      stuck && found < GROUPS.length && " They are stuck behind each other. Drag one past.",
    );
  });
}
