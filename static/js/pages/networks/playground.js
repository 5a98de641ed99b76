// Paint any two classes of points, choose the hidden layers, and train.

import { div, fill, html, svg } from "../../core/dom.js";
import { clamp, counted } from "../../core/numbers.js";
import { flag, number, option } from "../../core/settings.js";
import { marker, tag } from "../../draw/kinds.js";
import { button, choice, controls, toggle } from "../../ui/controls.js";
import { recording } from "../../ui/recording.js";
import { CLASSES, dotMarks, xy } from "./parts/field.js";
import { MOST_PAINTED, painting, withPaint } from "./parts/painting.js";
import { patterns } from "./parts/patterns.js";
import { squareNet, tally } from "./parts/square-net.js";

const PATTERNS = ["ring", "corners", "wave", "spiral", "blank"];
const COLOURS = ["blue", "orange"];

/** @param {Figure} figure */
export default function (figure) {
  const [chosen, brush] = [option("pattern", PATTERNS), option("brush", [1, 0])];
  const [width, deep] = [number("width", 4, 1, 8), flag("deep")];
  const [relu, seed] = [flag("relu", true), number("paint-seed", 0, 0, 999)];
  const frame = number("paint-step", 0, 0, 60);

  const tools = controls();
  const diagram = squareNet("", {
    hidden: ["hidden layer", "second layer"],
    margin: 0.03,
    foot: tools,
  });
  const paint = painting(diagram.output, PATTERNS, chosen, brush);
  fill(
    tools,
    choice("Paint", brush, [1, 0], (n) => tag(COLOURS[n], CLASSES[n])),
    button("Undo", paint.undo),
    button("Clear", paint.clear),
  );

  const request = figure.follow(
    [patterns, chosen, paint.dry, width, deep, relu, seed],
    ([all, name, painted, neurons, twice, bends, start]) => {
      const pattern = withPaint(all[name], painted);
      const hidden = twice ? [neurons, neurons] : [neurons];
      // With nothing painted, one stand-in point fetches the untrained network to paint over.
      const given = pattern.labels.length ? pattern : { points: [[0.5, 0.5]], labels: [0] };
      return { ...given, hidden, relu: bends, seed: start, decimals: 3 };
    },
  );
  const { now, playback } = recording(figure, "square/train", request, frame);

  const icons = PATTERNS.map(() => svg("svg", { viewBox: "-6 -6 112 112", "aria-hidden": true }));
  const chooser = choice("Pattern", chosen, PATTERNS, (name) => [
    icons[PATTERNS.indexOf(name)],
    name,
  ]);
  chooser.classList.add("pattern-choice");
  const more = html(
    "details",
    { class: "more-settings" },
    html("summary", {}, "More to change"),
    controls(
      toggle("Second layer", deep),
      toggle("ReLU", relu),
      button("New start", () => seed.set((seed.value + 1) % (seed.max + 1))),
    ),
  );
  // A link may change these, and a setting that is in force should be in view.
  for (const setting of [deep, relu]) setting.watch((on) => (more.open ||= on !== setting.initial));
  figure.show(div("playground-top", chooser, playback(7, stepper(width))), diagram, more);

  figure.follow([patterns], ([all]) => {
    PATTERNS.forEach((name, n) => {
      const { points, labels } = withPaint(all[name], "");
      const dots = points.map((inks, k) =>
        marker(CLASSES[labels[k]], `translate(${xy(inks)}) scale(5.5)`),
      );
      fill(icons[n], dots);
    });
  });
  figure.follow(
    [patterns, chosen, paint.wet, now],
    ([all, name, painted, { body, lines, line }]) => {
      const pattern = withPaint(all[name], painted);
      const count = pattern.labels.length;
      // Its marks belong to the points that it was trained on, which a stroke only adds to.
      const isMarked = String(pattern.points).startsWith(String(body.points));
      const shown = count ? line : lines[0];
      diagram.glide(
        shown.layers,
        body.relu,
        dotMarks(pattern, isMarked && line.epoch ? line.wrong : []),
      );
      fill(diagram.score, count && isMarked ? tally(line.right, body.labels.length) : "paint here");
      figure.data = count ? { ...body, ...line } : {};
      if (!count) return figure.say("The square is blank. Paint some points of each colour.");
      const missed = line.wrong.length;
      figure.say(
        line.epoch
          ? `After ${counted(line.epoch, "epoch")}, `
          : "Its weights are still random. Press Play.",
        line.epoch > 0 &&
          (missed
            ? `it has ${counted(missed, "point")} on the wrong colour, ringed in white.`
            : "every point is on its own colour."),
        line.last &&
          missed > 0 &&
          body.relu &&
          width.value < width.max &&
          " Would more neurons help?",
        painted.length === 3 * MOST_PAINTED && " The square can hold no more paint.",
      );
    },
  );
}

/** How many neurons, between buttons that change it. @param {NumberSetting} width */
function stepper(width) {
  const name = html("span");
  const [fewer, more] = [-1, 1].map((by) =>
    button(by < 0 ? "−" : "+", () => width.set(clamp(width.value + by, width.min, width.max)), {
      "aria-label": by < 0 ? "One neuron fewer" : "One more neuron",
    }),
  );
  width.watch((count) => {
    fill(name, counted(count, "neuron"));
    [fewer.ariaDisabled, more.ariaDisabled] = [width.min, width.max].map((end) =>
      String(count === end),
    );
  });
  return html("span", { class: "stepper" }, fewer, name, more);
}
