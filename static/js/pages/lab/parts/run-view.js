// A training of the small network as it happens, beside a pinned one, with every epoch kept.

import { div, fill, html } from "../../../core/dom.js";
import { counted, percent, whole } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { streamTraining } from "../../../core/stream.js";
import { button, controls, rangeInput } from "../../../ui/controls.js";
import { shown, source } from "../state/choices.js";
import { active, smallModel } from "../state/model.js";
import { inUse } from "../state/opened.js";
import { outcomeTrouble, recoveryTrouble, titleOf } from "../state/outcome.js";
import { currentPlan, form, prepared } from "../state/plan.js";
import { endOf, pin, pinned, run, stop, train, trouble } from "../state/runs.js";
import { presented, scoreWords, smallTrouble } from "../state/small.js";
import { answer } from "../state/tried.js";
import { epochsOf, placedAt, planned, reached, scrubbed } from "../state/watching.js";
import { curves } from "./curves.js";
import { globe } from "./globe.js";
import { inside } from "./inside.js";
import { notice } from "./notices.js";
import { recipeForm } from "./recipe-form.js";

/**
 * What the See panel shows in place of the chosen network's own sphere and sentence.
 * @typedef {{ placed?: Placed, words?: Child, title?: string, isOver?: boolean }} Override
 */

/** @param {Figure} figure @param {Signal<Override>} override */
export async function runView(figure, override) {
  const start = () => {
    scrubbed.set(-1);
    figure.attempt(async () => void train());
  };
  const settings = await recipeForm(figure, start);
  const play = button(
    "Train",
    () => (run.value?.state === "running" ? stop() : settings.submit()),
    {
      class: "primary player",
    },
  );
  const [scrubber, shownEpoch] = [
    rangeInput("Epoch", { min: 0, max: 0, step: 1 }, (epoch) => scrubbed.set(epoch)),
    html("b"),
  ];
  const slider = html(
    "label",
    { class: "slider" },
    html("span", {}, "Epoch ", shownEpoch, html("small", {}, " (rounds of practice)")),
    scrubber,
  );
  const [pinning, unpinning] = [
    button("Pin this run", () => pin(true), { title: "Keep it, to compare with the next" }),
    button("Unpin", () => pin(false)),
  ];
  const [pinnedTitle, pinnedGlobe, charts] = [
    div("title"),
    globe("The pinned run on a sphere"),
    curves(),
  ];
  const beside = div("beside", pinnedTitle, pinnedGlobe);
  const traced = new Signal(/** @type {Parameters<typeof inside>[1]["value"]} */ (null));

  /** Before anything has been trained, the recipe's network as it starts. */
  const isIdle = new Signal(false);
  const noteIdle = () => {
    const idle = source.value !== "own" && !inUse.value && run.value?.plan.source !== source.value;
    if (idle !== isIdle.value) isIdle.set(idle);
  };
  for (const signal of [source, inUse, run]) signal.watch(noteIdle);
  const untrained = figure.follow([isIdle, form], async ([idle]) => {
    if (!idle) return null;
    const plan = await currentPlan();
    const { examples, body } = await prepared({ ...plan, recipe: { ...plan.recipe, epochs: 0 } });
    const lines = await streamTraining({ ...body, inside: 0 }, () => {});
    return /** @type {Run} */ ({ plan, examples, lines, state: "stopped", description: "" });
  });

  const isLive = figure.follow(
    [run, pinned, untrained, scrubbed, reached, presented, source, active, inUse],
    async ([latest, kept, blank, chosen, paced, outcome, from, encoder, opened]) => {
      const now = latest?.plan.source === from && !opened ? latest : null;
      const [lines, others] = [epochsOf(now), epochsOf(kept)];
      const last = Math.max(lines.length, others.length) - 1;
      const isOver = now?.state !== "running" && (chosen < 0 ? paced : chosen) >= lines.length - 1;
      const epoch = chosen >= 0 ? Math.min(chosen, last) : isOver ? last : paced;
      play.textContent = latest?.state === "running" ? "Stop" : "Train";
      play.classList.toggle("playing", latest?.state === "running");
      [slider.hidden, pinning.hidden, unpinning.hidden] = [last < 0, !lines.length, !kept];
      pinning.disabled = now?.state === "running" || kept?.lines === now?.lines;
      [scrubber.max, scrubber.value] = [Math.max(last, planned(now)), epoch].map(String);
      const [own, other] = [lines, others].map(({ length }) => Math.min(epoch, length - 1));
      fill(
        shownEpoch,
        own < 0 ? other : own,
        own >= 0 && other >= 0 && own !== other && ` · pinned ${other}`,
      );
      scrubber.style.setProperty("--share", `${(100 * epoch) / Number(scrubber.max)}%`);
      const visible = chosen < 0 ? lines.slice(0, paced + 1) : lines;
      charts.show(
        visible,
        others,
        Math.max(epoch, 0),
        Math.max(planned(now), last, Number(blank?.plan.recipe.epochs ?? 0)),
      );
      charts.hidden = Boolean(opened) && !kept;
      beside.hidden = !others.length || encoder !== "small";
      if (encoder !== "small") return override.set({});

      if (kept && others.length) {
        pinnedGlobe.place(await placedAt(kept, chosen < 0 && isOver ? Infinity : epoch), false);
        fill(pinnedTitle, `Pinned, and dashed in the curves: ${runTitle(kept, epoch)}`);
      }
      // Someone's own pictures stay where they are until the new network can place them all.
      const wantsEpochs = from === "own" ? chosen >= 0 && !isOver : !isOver || !endOf(now);
      const isOther = now?.state !== "running" && outcome?.run !== now;
      const subject = now
        ? wantsEpochs || (isOther && (from !== "own" || kept))
          ? now
          : null
        : blank;
      const placed =
        subject && epochsOf(subject).length
          ? await placedAt(subject, Math.max(epoch, 0))
          : undefined;
      if (subject && placed)
        traced.set({ lines: subject.lines, epoch: Math.max(epoch, 0), styleOf: placed.styleOf });
      figure.training = now?.body;
      figure.data = now?.lines;
      override.set({
        placed,
        isOver: isOver && outcome?.run === now,
        title: kept && now && lines.length ? `This run: ${runTitle(now, epoch)}` : undefined,
        words: !opened && status(now, blank, epoch, isOver, from),
      });
      return Boolean(subject);
    },
  );
  const traceAnswer = () => {
    const now = answer.value;
    if (isLive.value === false && now?.seen && now.model.source !== "own" && now !== traced.value)
      traced.set(now);
  };
  for (const signal of [answer, isLive]) signal.watch(traceAnswer);

  return {
    controls: controls(play, slider, pinning, unpinning),
    notices: [trouble, recoveryTrouble, outcomeTrouble, smallTrouble].map(notice),
    diagram: inside(figure, traced),
    ...{ beside, charts, settings },
  };
}

/** With the epoch that its score is from. @param {Run} given @param {number} epoch */
function runTitle(given, epoch) {
  const lines = epochsOf(given);
  const { accuracy, epoch: at } = lines[Math.min(Math.max(epoch, 0), lines.length - 1)];
  const when = at < lines.length - 1 || given.state === "running" ? ` at epoch ${at}` : "";
  const changed = given.otherPictures ? ", trained again as the pictures have changed" : "";
  return `${titleOf(given)}${changed} (${percent(accuracy)}${when})`;
}

/** @param {Run?} now @param {Run?} blank @param {number} epoch @param {boolean} isOver @param {Source} from @returns {Child} */
function status(now, blank, epoch, isOver, from) {
  if (!now && from === "own")
    return "The small network needs two kinds, each with four pictures or more. Until then they are placed and named by their pixels.";
  if (!now) {
    const start =
      blank &&
      ` Untrained, it names ${percent(blank.lines[0].accuracy, 0)} of the test pictures rightly.`;
    return [html("b", {}, "Press Train, and watch the kinds come apart."), start];
  }
  const [lines, ending] = [epochsOf(now), now.lines.at(-1)];
  const at = lines[Math.min(epoch, lines.length - 1)];
  // It has not finished, for the learner, until its epochs have been shown and it can be tried.
  const isPresented = presented.value?.run === now;
  const isAwaited = shown.value === "run" && endOf(now) && !isPresented && !smallTrouble.value;
  const isShowing = isOver ? isAwaited : scrubbed.value < 0;
  const state = now.state === "finished" && isShowing ? "running" : now.state;
  const opening = {
    running: "Training…",
    stopped: "Stopped.",
    failed: "It could not be trained.",
    finished: "Finished.",
  }[state];
  const count = at?.points.length;
  const score =
    isOver && isPresented && smallModel.value?.score
      ? scoreWords(smallModel.value.score)
      : `names ${whole(at?.accuracy * count)} of ${counted(count, "unseen picture")} rightly (${percent(at?.accuracy, 0)}).`;
  return [
    html(
      "b",
      {},
      ending?.diverged && isOver && state !== "running"
        ? ending.detail?.replace(/^rate: t/, "T")
        : opening,
    ),
    at && ` At epoch ${at.epoch} it ${score}`,
    now.otherPictures && " These are not the pictures that this run was first trained on.",
  ];
}
