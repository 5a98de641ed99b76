// Building a collection: by folder, by zip, or a kind and a picture at a time.

import { source } from "../lab/plan.js";
import { train } from "../lab/runs.js";
import { changeOwn, NOTHING, own, picked, unsaved, withPictures } from "../lab/storage.js";
import { chosenFiles, drawnFile, droppedFiles, readFiles } from "../lab/uploads.js";
import { button, controls, fileButton } from "../lib/controls.js";
import { div, fill, html, panel } from "../lib/dom.js";
import { thumbnail } from "../lib/gallery.js";
import { whole } from "../lib/numbers.js";
import { Signal } from "../lib/signals.js";
import { sketch } from "./sketch.js";

const SAMPLES = 12;
const LOOSE = "It is in no folder, so it has no kind. Add it with a kind’s own button.";

/** @param {Figure} figure */
export function ownPictures(figure) {
  /** What was last removed, so that it can be put back. */
  const removed = new Signal(/** @type {(Named & { kinds: string[] })[]} */ ([]));
  const drawing = new Signal(/** @type {string | null} */ (null));

  /** @param {Promise<import("../lab/uploads.js").Found[]> | import("../lab/uploads.js").Found[]} given @param {string} [kind] */
  async function add(given, kind) {
    const files = await given;
    const read = await readFiles(files, (done) =>
      figure.say(`Read ${done} of ${files.length} files…`),
    );
    const labels = read.labels.map((label) => kind ?? label);
    const loose = read.names.filter((_, n) => !labels[n]).map((name) => ({ name, reason: LOOSE }));
    const usable = picked(
      { ...read, labels },
      [...labels.keys()].filter((n) => labels[n]),
    );
    await changeOwn((kept) =>
      withPictures(kept, { ...usable, skipped: [...read.skipped, ...loose] }),
    );
    if (kind === undefined && usable.labels.length) train();
  }
  /** @param {(kept: Kept, n: number) => boolean} goes @param {string[]} kinds */
  function remove(goes, kinds) {
    changeOwn((kept) => {
      const [gone, staying] = [true, false].map((side) =>
        picked(
          kept,
          [...kept.labels.keys()].filter((n) => goes(kept, n) === side),
        ),
      );
      removed.set([...removed.value, { ...gone, kinds }]);
      return {
        ...kept,
        ...staying,
        kinds: kept.kinds.filter((kind) => !kinds.includes(kind)),
        skipped: NOTHING.skipped,
      };
    });
  }
  function putBack() {
    const back = removed.value[removed.value.length - 1];
    removed.set(removed.value.slice(0, -1));
    changeOwn((kept) =>
      withPictures({ ...kept, kinds: [...kept.kinds, ...back.kinds] }, { ...back, skipped: [] }),
    );
  }
  takeDrops(figure, (dropped) => {
    const files = droppedFiles(dropped);
    source.set("own");
    figure.attempt(() => add(files));
  });

  /** @param {File[]} files @param {string} [kind] */
  const addChosen = (files, kind) => figure.attempt(() => add(chosenFiles(files), kind));
  const undoing = button("Put back", putBack);
  removed.watch((list) => (undoing.hidden = !list.length));
  const [list, skipped, drawingTitle] = [html("ul", { class: "kinds" }), div(), html("span")];
  const addDrawing = async (/** @type {Strokes} */ strokes) =>
    add(drawnFile(strokes, own.value?.pictures ?? []), String(drawing.value));
  const board = panel(drawingTitle, sketch(figure, "Drawing pad", "Add drawing", addDrawing));

  figure.follow([own, unsaved, source, drawing], ([kept, warning, from, drawn]) => {
    const rows = kept.kinds.map((kind) => {
      const members = [...kept.labels.keys()].filter((n) => kept.labels[n] === kind);
      const newest = members.slice(-SAMPLES).map((n) => {
        const isIt = (/** @type {Kept} */ now, /** @type {number} */ at) =>
          now.labels[at] === kind &&
          String(now.pictures[at]) === String(kept.pictures[n]) &&
          now.names[at] === kept.names[n];
        return thumbnail(kept.pictures[n], `Remove ${kept.names[n]}`, null, () => remove(isIt, []));
      });
      const place = kept.kinds.indexOf(kind);
      const actions = controls(
        button("Draw", () => drawing.set(kind), {
          "aria-label": `Draw: ${kind}`,
          "aria-pressed": kind === drawn,
          "data-key": `draw${place}`,
        }),
        fileButton(
          "Add pictures",
          { multiple: "", accept: "image/*,.heic,.heif", "aria-label": `Add pictures: ${kind}` },
          (files) => addChosen(files, kind),
        ),
        button("Remove", () => remove((now, n) => now.labels[n] === kind, [kind]), {
          "aria-label": `Remove: ${kind}`,
        }),
      );
      const heading = html("span", {}, html("b", {}, kind), ` ${whole(members.length)}`);
      return html("li", {}, div("spread", heading, actions), div("thumbnails", newest));
    });
    fill(list, rows);
    board.hidden = drawn === null || !kept.kinds.includes(drawn);
    fill(drawingTitle, `Draw one “${drawn}” at a time`);
    fill(skipped, kept.skipped.length > 0 && skippedList(kept.skipped));
    if (from !== "own") return;
    const advice = kept.labels.length
      ? "They are shown as the network will see them; press one to remove it."
      : "Each kind needs at least four, and twenty or more is better.";
    figure.say(
      `${whole(kept.labels.length)} pictures in ${kept.kinds.length} kinds. ${advice} ${warning}`,
    );
  });

  const starts = controls(
    fileButton("Choose a folder", { webkitdirectory: "" }, addChosen),
    fileButton("Choose a zip", { accept: ".zip,application/zip", multiple: "" }, addChosen),
    kindNamer((kind) =>
      changeOwn((kept) => ({ ...kept, kinds: [...new Set([...kept.kinds, kind])] })).then(() =>
        drawing.set(kind),
      ),
    ),
    button("Remove all", () => remove(() => true, own.value?.kinds ?? [])),
    undoing,
  );
  const hint = html(
    "p",
    { class: "hint" },
    "Drop a folder or a zip anywhere on this page, with one folder inside for each kind. Or name some kinds and fill them. Your browser keeps the pictures; the server does not.",
  );
  return div("stack", hint, starts, board, list, skipped);
}

/** @param {(kind: string) => void} add */
function kindNamer(add) {
  const input = html("input", {
    type: "text",
    maxlength: 255,
    size: 12,
    required: "",
    placeholder: "a new kind",
    "aria-label": "Name of a new kind",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) add(input.value.trim().normalize());
    input.value = "";
  };
  return html("form", { onsubmit }, input, " ", html("button", {}, "Add kind"));
}

/** @param {Collection["skipped"]} skipped */
function skippedList(skipped) {
  const items = skipped.map(({ name, reason }) =>
    html("li", {}, html("b", {}, name), `: ${reason}`),
  );
  const summary = html("summary", {}, `Skipped: ${skipped.length}`);
  return html(
    "details",
    { open: skipped.length < 20 ? "" : null },
    summary,
    html("ul", { class: "kinds" }, items),
  );
}

/** @param {Figure} figure @param {(dropped: DataTransfer) => void} take */
function takeDrops(figure, take) {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    figure.classList.add("dropping");
  });
  addEventListener("dragleave", () => figure.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    figure.classList.remove("dropping");
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
