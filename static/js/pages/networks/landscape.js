// Two weights as a landscape, and the path that gradient descent takes across it.

import { div, panel } from "../../core/dom.js";
import { keyboard } from "../../core/drag.js";
import { clamp, counted, fixed } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { dots, line, note, round, rule } from "../../draw/marks.js";
import { scrub } from "../../draw/picking.js";
import { plot } from "../../draw/plot.js";
import { EMPTY } from "../../state/digit.js";
import { labelled } from "../../state/labelled.js";
import { choice, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { ball, clipped } from "./parts/ball.js";
import { terrain } from "./parts/terrain.js";

const [LOW, HIGH, STEPS] = [-3, 4, 30];
const RATES = [0.01, 0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 20];
/** By their places in RATES. @type {Record<number, string>} */
const NAMED = { 1: "timid", 4: "steady", 7: "bold", 9: "reckless" };
const ARRIVED = 0.05; // this near the lowest loss counts as the bottom

/** @typedef {ReturnType<typeof terrain>} Terrain */

/** Looking along the valley, from above one corner. @param {Terrain} land */
const obliquely =
  ({ most }) =>
  (/** @type {number[]} */ [first, second, loss]) => {
    const [a, b] = [first, second].map((weight) => (weight - LOW) / (HIGH - LOW) - 0.5);
    return [1.1 * a + 0.85 * b, 0.5 * b - 0.38 * a + (0.8 * loss) / most];
  };

/** The floor under the landscape, with a post at each corner. @param {Terrain} land */
function scaffold(land) {
  const view = obliquely(land);
  const floor = land.corners.map(([a, b]) => view([a, b, 0]));
  /** @param {number} n @param {number} out */
  const beside = (n, out) => [
    (floor[n][0] + floor[n + 1][0]) / 2 + out,
    (floor[n][1] + floor[n + 1][1]) / 2 - 0.14,
  ];
  return [
    line([...floor, floor[0]], "muted", { width: 1 }),
    ...land.corners.map((corner, n) => line([floor[n], view(corner)], "muted", { width: 1 })),
    note(beside(0, 0), "weight A", "end"),
    note(beside(1, 0), "weight B", "start"),
  ];
}

/** How a descent went. @param {number[]} losses @param {number} least */
function outcome(losses, least) {
  if (losses[losses.length - 1] < least + ARRIVED) return "It has reached the bottom.";
  if (losses.slice(1).some((loss) => loss > losses[0] + ARRIVED))
    return `It does not settle: it overshoots, and flies as high as ${fixed(Math.max(...losses), 2)}.`;
  const rose = losses.some((loss, n) => n && loss > losses[n - 1] + 1e-6);
  return rose
    ? "It does not settle, but bounces from side to side."
    : "It is still on its way down.";
}

/** @param {Figure} figure */
export default function (figure) {
  const start = numbers("descent-from", [-2.5, -0.5], LOW, HIGH);
  const [pace, shown] = [
    number("descent-pace", 4, 0, RATES.length - 1),
    number("descent-step", STEPS, 0, STEPS),
  ];
  const hills = plot("The landscape of the loss", {
    x: { domain: [-1, 1], ticks: [] },
    y: { domain: [-0.46, 0.92], ticks: [] },
    height: (width) => Math.min(0.72 * width, 400),
  });
  const map = plot("The same landscape from above", {
    x: { domain: [LOW, HIGH], ticks: [], label: "weight A →" },
    y: { domain: [LOW, HIGH], ticks: [], label: "↑ weight B" },
    height: (width) => width + 58,
  });
  const curve = plot("The loss after each step", {
    x: { domain: [0, STEPS], label: "steps" },
    y: { label: "loss" },
    height: (width) => width + 58,
  });
  /** @param {number[]} to */
  const moveTo = (to) => start.set(to.map((weight) => +clamp(weight, LOW, HIGH).toFixed(2)));
  map.classList.add("draggable");
  scrub(map, (at) => moveTo(map.valuesAt(at)));
  keyboard(map, "The starting point", "Arrow keys move it.", ([x, y]) =>
    moveTo([start.value[0] + x / 4, start.value[1] - y / 4]),
  );
  figure.show(
    controls(
      player(figure, "Play", shown),
      choice("Steps", pace, Object.keys(NAMED).map(Number), (n) => NAMED[n]),
      slider("Learning rate", pace, (n) => String(RATES[n])),
    ),
    div(
      "descending",
      panel("Height is loss", hills),
      panel("From above", map),
      panel("Step by step", curve),
    ),
  );

  const valley = figure.follow([labelled], async ([{ counts, label, empty }], ask) => {
    const { axis, losses, neurons } = await ask("gradients/landscape", {
      counts,
      label,
      decimals: 4,
    });
    return { counts, label, empty, neurons, land: terrain(axis, losses) };
  });
  const descent = figure.follow([valley, start, pace], async ([found, from, n], ask) => {
    const body = {
      counts: found.counts,
      label: found.label,
      start: from,
      rate: RATES[n],
      steps: STEPS,
    };
    return { ...found, rate: RATES[n], walk: await ask("gradients/descent", body) };
  });
  figure.follow([descent, shown], ([{ land, walk, rate, empty, label, neurons }, taken]) => {
    const losses = walk.losses.slice(0, taken + 1);
    const places = losses.map((loss, n) => [...walk.path[n], loss]);
    // Beyond the map there is no ground to draw, so the path ends with the leap that leaves it.
    const gone = places.findIndex(([a, b]) => Math.min(a, b) < LOW || Math.max(a, b) > HIGH);
    /** @param {(place: number[]) => number[]} view */
    const scene = (view) => {
      const path = places.slice(0, gone < 0 ? undefined : gone + 1).map(view);
      return [
        land.ground(view),
        clipped(
          line(path, "focus", { width: 2 }),
          dots(path, () => round("focus"), 3),
        ),
        dots([path[0]], () => round("ink", true), 8),
        gone < 0 && ball(path[taken]),
      ];
    };
    const [a, b] = places[0];
    hills.show([...scaffold(land), ...scene(obliquely(land))]);
    map.show([
      ...scene((place) => place),
      note([a, b > 0 ? b - 1 : b + 0.45], "start", a < 0 ? "start" : "end"),
      gone >= 0 && note([(LOW + HIGH) / 2, LOW + 0.1], `off the map at step ${gone}`),
    ]);
    const history = losses.map((loss, n) => [n, loss]);
    curve.show(
      [
        rule("y", land.least),
        note([STEPS, 0], "dashed: the bottom", "end"),
        line(history, "focus"),
        ball(history[taken]),
      ],
      {
        y: { domain: [0, Math.ceil(Math.max(...walk.losses))] },
      },
    );
    figure.data = { label, neurons, rate, ...walk };
    const [from, to] = [losses[0], losses[taken]].map((loss) => fixed(loss, 2));
    figure.say(
      empty
        ? EMPTY
        : `${outcome(losses, land.least)} In ${counted(taken, "step")} at a rate of ${rate}, the loss goes from ${from} to ${to}.`,
    );
  });
}
