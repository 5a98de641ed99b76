// One set of files on its way in: its progress, how it was read, and whether to let it join.

import { div, fill, html } from "../../../core/dom.js";
import { counted, whole } from "../../../core/numbers.js";
import { button, controls } from "../../../ui/controls.js";
import { admit } from "../collection/adding.js";
import { dismiss } from "../collection/arrivals.js";
import { byKind } from "../collection/pictures.js";
import { collection } from "../collection/store.js";
import { progress } from "./notices.js";
import { thumb } from "./thumb.js";

const MOST_SKIPPED = 200;

/** @param {Signal<Arrival>} arrival */
export function arrivalView(arrival) {
  const element = html("div", { class: "arrival" });
  const stop = () => arrival.value.state === "reading" && arrival.value.stop();
  const [task, latest] = [progress(button("Stop", stop)), div("strip")];
  const closing = (words = "Dismiss") => button(words, () => dismiss(arrival));
  const reveal = () => requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  const choices = controls();
  const offer = () => {
    const now = arrival.value;
    if (now.state === "waiting") fill(choices, ways(arrival, now.batch), closing("Cancel"));
  };
  collection.watch(offer); // the kinds may be renamed or filled while it waits

  arrival.watch((now) => {
    element.dataset.state = now.state;
    if (now.state === "reading") {
      task.show({ words: "Reading", done: now.done, total: now.total });
      fill(latest, now.total > 50 && now.latest.map((picture) => thumb(picture)));
      if (!element.firstChild) fill(element, task, latest);
    } else if (now.state === "failed") {
      const again = button("Try again", () => {
        dismiss(arrival);
        now.retry();
      });
      fill(element, html("p", { role: "alert" }, now.note), controls(again, closing()));
      reveal();
    } else if (now.state === "added") {
      const close = button("×", () => dismiss(arrival), {
        class: "close",
        "aria-label": "Dismiss",
      });
      const words = html("p", { role: "status" }, html("b", {}, now.note), " ", now.batch.layout);
      fill(element, close, words, skippedList(now.batch.skipped));
    } else {
      offer();
      fill(element, preview(now.batch, now.note), choices);
      reveal();
    }
  });
  return element;
}

/** @param {Batch} batch @param {string} note */
function preview({ pictures, layout, skipped }, note) {
  const rows = [...byKind(pictures)].map(([kind, own]) =>
    html(
      "li",
      {},
      html("span", {}, html(kind ? "b" : "i", {}, kind || "No kind"), ` ${whole(own.length)}`),
      own.slice(0, 4).map((picture) => thumb(picture)),
    ),
  );
  const count = html("b", {}, `${note}Read ${counted(pictures.length, "picture")}.`);
  return [
    html("p", { role: "status" }, count, " ", layout),
    html("ul", {}, rows),
    skippedList(skipped),
  ];
}

/** @param {Signal<Arrival>} arrival @param {Batch} batch */
function ways(arrival, batch) {
  const { kinds = [], pictures = [] } = collection.value ?? {};
  if (!batch.project && !batch.pictures.some(({ kind }) => kind)) {
    return [
      kinds.map((kind) => button(`Add to “${kind}”`, () => admit(arrival, batch, { kind }))),
      button("Add with no kind", () => admit(arrival, batch, {})),
    ];
  }
  return [
    button("Add to the rest", () => admit(arrival, batch, {}), { class: "primary" }),
    pictures.length > 0 &&
      button(`Replace my ${whole(pictures.length)}`, () =>
        admit(arrival, batch, { replace: true }),
      ),
  ];
}

/** @param {Skipped} skipped */
function skippedList(skipped) {
  const items = skipped
    .slice(0, MOST_SKIPPED)
    .map(({ name, reason }) => html("li", {}, html("b", {}, name), `: ${reason}`));
  const more =
    skipped.length > MOST_SKIPPED &&
    html("li", {}, `and ${whole(skipped.length - MOST_SKIPPED)} more`);
  const summary = html("summary", {}, `Skipped: ${whole(skipped.length)}`);
  const open = skipped.length < 4 ? "" : null;
  return skipped.length > 0 && html("details", { open }, summary, html("ol", {}, items, more));
}
