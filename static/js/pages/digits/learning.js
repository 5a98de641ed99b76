// A reader that starts from zero and learns one digit at a time.

import { div, fill, html } from "../../core/dom.js";
import { counted, percent, whole } from "../../core/numbers.js";
import { flow, step } from "../../draw/flow.js";
import { dots, line, round } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { wire } from "../../draw/wire.js";
import { DIGITS, leaders } from "../../state/digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { BLANK, learner, shown, strongest } from "./parts/learner.js";

/** @param {Figure} figure */
export default function (figure) {
  const { brief } = figure.dataset;
  const [image, caption] = [pixels("The digit just shown"), div("hub-label")];
  const accuracy = html("span", { style: "color: var(--good)" });
  const stencils = DIGITS.map((n) => pixels(`Stencil ${n}`));
  const named = stencils.map((stencil, n) => div("", html("b", {}, n), stencil));
  const hub = div(
    "hub",
    div("hub-row", named.slice(0, 5)),
    div("hub-middle", html("span", {}, "just shown"), image, caption),
    div("hub-row", named.slice(5)),
  );
  const curve = plot("Accuracy as it learns", {
    height: (width) => (innerWidth <= 640 ? 150 : 0.8 * width),
    x: { label: "digits shown", domain: [0, shown.max] },
    y: { domain: [0, 1], format: (share) => percent(share, 0) },
  });
  const diagram = flow(
    brief ? "growing brief" : "growing",
    step("its ten stencils", hub),
    step(["new digits read right: ", accuracy], curve),
  );
  figure.show(
    controls(player(figure, "Play", shown, 12), !brief && slider("Digits shown", shown)),
    diagram,
  );

  const history = figure.follow([], (_, ask) =>
    ask("digits/learn", { examples: shown.max, curve: true, decimals: 0 }),
  );
  figure.follow([learner, history], ([now, past]) => {
    image.show(now.step?.point ?? BLANK);
    const [guess, ...tied] = leaders(now.step?.probabilities ?? []);
    const missed = !tied.length && guess !== now.step?.label;
    fill(
      caption,
      now.step ? `“this is ${now.step.label}”` : "nothing yet",
      now.step &&
        div(
          missed ? "hint missed" : "hint",
          tied.length ? "it had no idea" : `it guessed ${guess}: ${missed ? "wrong" : "right"}`,
        ),
    );
    for (const n of DIGITS) stencils[n].show(now.weights[n], strongest(now.weights));
    diagram.connect(
      (now.step?.errors ?? []).map((error, n) =>
        wire(image, stencils[n], {
          colour: error > 0 ? "positive" : "negative",
          width: 0.8 + 6 * Math.abs(error),
          direct: true,
        }),
      ),
    );
    const shares = past.right.map((right, at) => [at, right / now.count]);
    const here = [now.examples, now.right[0] / now.count];
    fill(accuracy, percent(here[1], 0));
    curve.show([
      line(shares, "edge", { width: 1.3 }),
      line(shares.slice(0, now.examples + 1), "good", { width: 2.5 }),
      dots([here], () => round("good"), 7),
    ]);
    figure.data = {
      shown: now.examples,
      weights: now.weights,
      biases: now.biases,
      right: now.right[0],
      count: now.count,
      curve: past.right,
    };
    const yours = now.drawings.length ? ` and ${now.drawings.length} of yours` : "";
    figure.say(
      `After ${counted(now.examples, "digit")}${yours}, it reads ${whole(now.right[0])} of ${whole(now.count)} new ones correctly.`,
    );
  });
}
