// Train on views with no labels, then test which changes the vector ignores. Also a challenge.

import { div, fill, html, svg } from "../../core/dom.js";
import { clamp, counted, fixed, listed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { judge } from "../../ui/challenge.js";
import { CHANGES, changes } from "./parts/changes.js";
import { replay } from "./parts/replay.js";
import { recipesOf, shapePixels } from "./parts/shapes.js";

const TESTS = { shift: "moved", relight: "dimmed", invert: "inverted" };
const NOUNS = { shift: "moving", relight: "dimming", invert: "inverting" };
const SAMPLE = 24;

/** @param {Figure} figure */
export default function (figure) {
  const [recipe] = recipesOf(figure);
  const goal = figure.dataset.goal?.split(" ");
  const asked = CHANGES.map((name) => (goal?.includes(name) ? "ignored" : "noticed"));
  const [above, below] = [figure.dataset.ignored, figure.dataset.noticed].map(Number);
  const frame = number(`${figure.id}-step`, 20, 0, 20);
  const { chosen, switches } = changes(figure, [goal ? "shift" : "relight"]);
  const request = figure.follow([chosen], ([fields]) => ({ networks: [{ ...recipe, ...fields }] }));
  const { now, playback } = replay(figure, "nearness/train", request, frame);

  const tests = CHANGES.map((name) => {
    const [before, after, result] = [pixels(), pixels(`A cross, ${TESTS[name]}`), div("answer")];
    const pair = div("test-pair", div("", before, "usual"), div("", after, TESTS[name]));
    return { before, after, result, card: div("test", pair, result) };
  });
  figure.show(
    div("tests", div("title", "In training, the views differ in"), switches),
    div(
      "tests",
      div("title", "Afterwards, how far does each change turn a test picture’s vector?"),
      tests.map(({ card }) => card),
    ),
    playback(6),
  );

  figure.follow([], async (_, ask) => {
    const [[picture], made] = await Promise.all([
      shapePixels([SAMPLE]),
      ask("nearness/views", { pictures: [`held-out/${SAMPLE}`], tests: true, decimals: 2 }),
    ]);
    tests.forEach(({ before, after }, n) => {
      before.show(picture);
      after.show(made.tests[CHANGES[n]][0].flat());
    });
  });
  figure.follow([now], ([{ line }]) => {
    const cosines = CHANGES.map((name) => line.networks[0].ignored[name] ?? 0);
    const verdicts = cosines.map((cosine) =>
      cosine > above ? "ignored" : cosine < below ? "noticed" : "half noticed",
    );
    tests.forEach(({ result, card }, n) => {
      const verdict = line.epoch ? verdicts[n] : "untrained";
      const good = verdict === (goal ? asked[n] : "ignored");
      card.classList.toggle("good", good);
      card.classList.toggle("wrong", Boolean(goal) && !good);
      const note = goal
        ? `${good ? "✓" : "✗"} goal: ${asked[n]}`
        : `cosine ${fixed(cosines[n], 2)}`;
      fill(result, dial(cosines[n]), html("b", {}, verdict), note);
    });
    figure.data = line;

    /** @param {string} verdict */
    const those = (verdict) =>
      listed(CHANGES.filter((_, n) => verdicts[n] === verdict).map((name) => NOUNS[name]));
    const words = line.last
      ? [
          `It ignores ${those("ignored") || "none of the three"}`,
          those("noticed") && `, and notices ${those("noticed")}`,
          ".",
        ]
      : line.epoch
        ? `Trained for ${counted(line.epoch, "epoch")} so far.`
        : "Its weights are still random. Press Train.";
    if (goal) judge(figure, line.last && String(verdicts) === String(asked), words);
    else figure.say(words);
  });
}

/** Two arrows, either side of upright, with this cosine between them. @param {number} cosine */
function dial(cosine) {
  const half = Math.acos(clamp(cosine, -1, 1)) / 2;
  const [x, y] = [22 * Math.sin(half), -22 * Math.cos(half)];
  const arrows = [-1, 1].map((side) =>
    svg("path", {
      class: side < 0 ? "usual" : "changed",
      d: "M-1 0V-40H-3.4L0-47L3.4-40H1V0z",
      transform: `rotate(${(side * half * 180) / Math.PI})`,
    }),
  );
  return svg(
    "svg",
    { class: "dial", viewBox: "-50 -50 100 53", "aria-hidden": true },
    svg("path", { class: "face", d: "M-48 0A48 48 0 0 1 48 0z" }),
    svg("path", { class: "wedge", d: `M0 0L${-x} ${y}A22 22 0 0 1 ${x} ${y}z` }),
    arrows,
  );
}
