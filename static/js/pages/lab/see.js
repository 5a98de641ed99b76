// A training as it happens, beside a pinned one, with every epoch kept to scrub through.

import { div, fill, html } from "../../core/dom.js";
import { fixed, percent } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pointsOf } from "../../core/stream.js";
import { kindStyles, legend } from "../../draw/kinds.js";
import { line, round, rule } from "../../draw/marks.js";
import { plot } from "../../draw/plot.js";
import { sphere } from "../../draw/sphere.js";
import { stillness } from "../../draw/surface.js";
import { view } from "../../draw/turning.js";
import { button, controls, rangeInput } from "../../ui/controls.js";
import { recipeForm } from "./parts/recipe-form.js";
import { LABELS } from "./state/plan.js";
import { pin, pinned, run, train, trouble } from "./state/runs.js";

const SHOWING = 1200; // milliseconds; a training may end too quickly to be seen

/** @param {Run | null} given */
const epochsOf = (given) => given?.lines.filter((each) => each.points) ?? [];

/** @param {Run | null} given */
const planned = (given) => Number(given?.lines[0]?.recipe.epochs ?? 0);

/** @param {Figure} figure */
export default async function (figure) {
  const scrubbed = number("epoch", -1, -1, 1000); // −1 follows the training
  const reached = pace();
  const angles = view("training-view", [-0.1, -0.6]);
  const [latest, earlier] = ["This run", "The pinned run"].map((name) => runSphere(name, angles));
  const loss = plot("Loss by epoch", { height: 170, x: { label: "epoch" }, y: { label: "loss" } });
  const accuracy = plot("Accuracy by epoch", {
    height: 170,
    x: { label: "epoch" },
    y: { label: "accuracy", format: (share) => percent(share, 0) },
  });
  const [scrubber, shownEpoch] = [
    rangeInput("Epoch", { min: 0, max: 0, step: 1 }, (epoch) => scrubbed.set(epoch)),
    html("b"),
  ];
  const pinning = button("Pin this run", () => pin(true));
  const unpinning = button("Unpin", () => pin(false));
  const key = legend(["held out", "training"], [round("accent"), round("edge")]);
  const watching = div(
    "stack",
    div("columns", latest, earlier, div("", loss, accuracy, key)),
    controls(
      html("label", { class: "slider" }, "Epoch ", shownEpoch, scrubber),
      pinning,
      unpinning,
    ),
  );
  figure.show(
    await recipeForm(figure),
    figure.region("summary"),
    figure.region("problem"),
    watching,
  );
  figure.addEventListener("submit", () => scrubbed.set(-1));

  figure.follow(
    [trouble],
    ([message]) => message && figure.fail(new Error(message), () => figure.attempt(() => train())),
  );
  figure.follow([run, pinned, scrubbed, reached], ([now, kept, chosen, paced]) => {
    const [lines, others] = [epochsOf(now), epochsOf(kept)];
    const last = Math.max(lines.length, others.length) - 1;
    const epoch = Math.min(chosen < 0 ? paced : chosen, last);
    watching.hidden = last < 0;
    [pinning.disabled, unpinning.hidden] = [!lines.length || now?.state === "running", !kept];
    latest.show(now, epoch, "This run");
    earlier.show(kept, epoch, `Pinned, and dashed in the curves: ${differences(kept, now)}`);
    [scrubber.max, scrubber.value, shownEpoch.textContent] = [last, epoch, epoch].map(String);

    const visible = chosen < 0 ? lines.slice(0, paced + 1) : lines;
    const x = { domain: [0, Math.max(planned(now), last, 1)] };
    /**
     * @param {"loss" | "training_accuracy"} training
     * @param {"held_out_loss" | "accuracy"} heldOut
     */
    const curves = (training, heldOut) => [
      rule("x", epoch),
      ...[others, visible].flatMap((each, n) =>
        [training, heldOut].map((field, k) =>
          line(
            each.map((at) => [at.epoch, at[field]]),
            k ? "accent" : "edge",
            { dashed: !n },
          ),
        ),
      ),
    ];
    const highest = Math.max(...[...lines, ...others].flatMap((at) => [at.loss, at.held_out_loss]));
    loss.show(last < 0 ? [] : curves("loss", "held_out_loss"), {
      x,
      y: { domain: [0, last < 0 ? 1 : highest] },
    });
    accuracy.show(last < 0 ? [] : curves("training_accuracy", "accuracy"), { x });
    [figure.data, figure.training] = [now?.lines, now?.body];
    figure.say(status(now, lines[Math.min(epoch, lines.length - 1)]));
  });
}

/** The epoch that an unhurried viewer has reached. */
function pace() {
  const reached = new Signal(0);
  let start = 0;
  const advance = () => {
    const [arrived, epochs] = [epochsOf(run.value).length - 1, planned(run.value)];
    const due =
      stillness.matches || run.value?.state === "stopped"
        ? arrived
        : Math.floor((epochs * (performance.now() - start)) / SHOWING);
    const next = Math.max(Math.min(due, arrived), 0);
    if (next !== reached.value) reached.set(next);
    if (due < arrived) requestAnimationFrame(advance);
  };
  run.watch((now) => {
    if (!now?.lines.length) start = performance.now();
    advance();
  });
  return reached;
}

/** @param {string} name @param {Setting<number[]>} angles */
function runSphere(name, angles) {
  const [title, globe, key] = [div("title"), sphere(`${name} on a sphere`, angles), div()];
  const element = div("", title, globe, key);
  /** @param {Run | null} given @param {number} epoch @param {string} words */
  function show(given, epoch, words) {
    const lines = epochsOf(given);
    element.hidden = !lines.length;
    if (!lines.length) return;
    const [{ kinds, labels }, at] = [lines[0], lines[Math.min(epoch, lines.length - 1)]];
    const styles = kindStyles(kinds);
    globe.show({ points: pointsOf(at), styles: labels.map((label) => styles[label]) });
    fill(title, `${words} (${percent(at.accuracy)})`);
    fill(key, legend(kinds, styles));
  }
  return Object.assign(element, { show });
}

/** @param {Run | null} kept @param {Run | null} now */
function differences(kept, now) {
  if (kept?.plan.source !== now?.plan.source) return `trained on ${kept?.plan.source}`;
  if (kept?.otherPictures) return "trained again, as the pictures have changed";
  const differing = Object.entries(kept?.plan.recipe ?? {}).filter(
    ([name, value]) => String(value) !== String(now?.plan.recipe[name]),
  );
  return (
    differing
      .map(([name, value]) => `${LABELS[name]?.toLowerCase() ?? name} ${value ?? "as usual"}`)
      .join(", ") ||
    (kept?.plan.pictures === now?.plan.pictures ? "the same recipe" : "earlier pictures")
  );
}

/** @param {Run | null} now @param {Line | undefined} at */
function status(now, at) {
  if (!now) return "Press Train to begin.";
  const ending = now.lines.at(-1);
  const opening = {
    running: "Training…",
    stopped: "Stopped.",
    failed: "It could not be trained.",
    finished: "Finished.",
  }[now.state];
  return [
    html("b", {}, ending?.diverged ? ending.detail?.replace(/^rate: t/, "T") : opening),
    at &&
      ` At epoch ${at.epoch}, held-out accuracy is ${percent(at.accuracy, 2)} and the training loss is ${fixed(at.loss)}.`,
    now.otherPictures && " These are not the pictures that this run was first trained on.",
  ];
}
