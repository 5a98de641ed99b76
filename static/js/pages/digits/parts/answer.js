// The reader's answer, withdrawn as soon as it stops belonging to the digit on show.

import { digit, edits, prepared, reading, source } from "../../../state/digit.js";

// An answer this many milliseconds behind the pen is kept, or the bars would flicker as you draw.
const PATIENCE = 150;

/** @param {Figure} figure @param {(read: CurrentReading?) => void} show Gets null for no answer. */
export function followAnswer(figure, show) {
  let [timer, overdue, wasEmpty] = [0, false, false];
  const withdraw = () => {
    overdue = true;
    show(null);
  };
  const wait = () => {
    timer ||= setTimeout(withdraw, PATIENCE);
  };
  for (const input of [source, prepared, edits]) input.watch(wait);

  figure.follow([digit], ([{ empty }]) => {
    if (empty !== wasEmpty) show(null);
    wasEmpty = empty;
  });
  figure.follow([reading], ([read]) => {
    const behind = reading.chain().some((job) => job.stale || job.busy || job.failure);
    if (behind && (overdue || read.empty !== digit.value?.empty)) return;
    clearTimeout(timer);
    [timer, overdue] = [0, false];
    show(read.empty ? null : read);
    if (behind) wait();
  });
}
