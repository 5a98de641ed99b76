// Draw or photograph a digit, and see it become 64 numbers and then an answer.

import { div, fill, html } from "../../core/dom.js";
import { roughly } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { asPoint, board } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { wire } from "../../draw/wire.js";
import { verdictBars } from "../../state/answer-bars.js";
import { digit, EMPTY, edits, editWeights, prepared, verdict } from "../../state/digit.js";
import { digitPad } from "../../state/digit-pad.js";
import { button, controls, toggle } from "../../ui/controls.js";
import { followAnswer } from "./parts/answer.js";

const SURE = 0.9;
const REST = 200; // milliseconds without a new answer before the second reader is asked

/** @param {Figure} figure */
export default function (figure) {
  const pad = digitPad();
  const [counts, answer] = [board("The 8×8 counts"), verdictBars()];
  const second = secondOpinion(figure);
  const buttons = controls(pad.clear, pad.undo, pad.photo);
  const diagram = flow(
    "reading",
    step("the pad", pad.board, buttons, pad.note, second),
    step("64 numbers", counts),
    step(answer.name, answer.bars),
  );
  // Both are out of the way until they have been changed, here or by a link.
  const preparing = toggle("Prepare", prepared);
  const reset = button("Reset the weights", () => editWeights([]));
  preparing.hidden = true;
  prepared.watch((on) => (preparing.hidden &&= on));
  edits.watch((changes) => (reset.hidden = !changes.length));
  figure.show(diagram, div("controls when-needed", preparing, reset));

  figure.follow([digit], ([current]) => {
    const text = current.counts.map(String);
    counts.show(asPoint(current.counts), { text });
  });
  followAnswer(figure, (read) => {
    answer.show(read);
    second.consider(read);
    diagram.connect(wire(pad.board, counts), answer.bars.wiresFrom(counts));
    figure.data = {
      counts: digit.value?.counts,
      scores: read?.scores,
      probabilities: read?.probabilities,
    };
    if (!read) return figure.say(digit.value?.empty ? EMPTY : "Waiting for the reader…");
    figure.say(
      verdict(read),
      read.example !== undefined &&
        (figure.dataset.brief
          ? ` This ${read.label} stands in for yours until you draw.`
          : ` This is someone else’s ${read.label}.`),
      edits.value.length > 0 && " You have edited its weights.",
    );
  });
}

/** A note that appears when the convolutional reader would answer differently. @param {Figure} figure */
function secondOpinion(figure) {
  const note = html("p", { class: "second-opinion", role: "status" });
  const settled = new Signal(/** @type {CurrentReading?} */ (null));
  /** @type {CurrentReading?} */
  let newest = null;
  let timer = 0;

  figure.follow([settled], async ([read], ask) => {
    if (!read) return;
    const body = { counts: [read.counts], reader: "conv", decimals: 4 };
    const {
      digits: [other],
      probabilities: [shares],
    } = await ask("digits/read-many", body);
    if (read !== newest || other === read.digit) return;
    const link = html("a", { href: "#at=two-readers" }, "A better reader");
    fill(note, link, `, the convolutional one, says ${other} (${roughly(shares[other])}).`);
  });

  /** @param {CurrentReading?} read */
  function consider(read) {
    newest = read;
    fill(note);
    clearTimeout(timer);
    const rightAndSure =
      read && read.digit === read.label && read.probabilities[read.digit] >= SURE;
    timer = setTimeout(() => settled.set(rightAndSure ? null : read), REST);
  }
  return Object.assign(note, { consider });
}
