// Someone's own collection: its kinds, their pictures, and the ways to add more.

import { div, fill, html, panel } from "../../../core/dom.js";
import { counted, whole } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { button, controls, fileButton } from "../../../ui/controls.js";
import { thumbnail } from "../../../ui/gallery.js";
import { drawnFile, paperOf } from "../state/drawings.js";
import {
  addFiles,
  addKind,
  arrival,
  identity,
  joined,
  keepOnlyJoined,
  putBack,
  remove,
  removeAll,
  removed,
} from "../state/editing.js";
import { source } from "../state/plan.js";
import { own, unsaved } from "../state/storage.js";
import { chosenFiles } from "../state/uploads.js";
import { sketch } from "./sketch.js";

const SAMPLES = 8;
const HINT =
  "Drop a folder or a zip anywhere on this page, with a folder inside for each kind. Or name some kinds and fill them. Your browser keeps the pictures; the server does not.";

/** @param {string} what */
const sure = (what) =>
  confirm(`Remove ${what}? You can put them back only until you leave this page.`);

/** The kind that the pad adds to. */
const drawing = new Signal(/** @type {string | null} */ (null));

/** @param {Figure} figure */
export function ownPictures(figure) {
  /** @param {File[]} files @param {string} [kind] */
  const add = (files, kind) => figure.attempt(() => addFiles(figure, chosenFiles(files), kind));
  /** @param {Strokes} strokes */
  async function addDrawing(strokes) {
    const kind = String(drawing.value);
    const paper = paperOf(/** @type {Kept} */ (own.value), kind);
    await addFiles(figure, [await drawnFile(strokes, paper)], kind);
  }
  const [list, skipped, title] = [html("ul", { class: "kinds" }), div(), html("span")];
  const layout = html("p");
  const board = panel(title, sketch(figure, "Drawing pad", "Add drawing", addDrawing));
  const [emptying, undoing] = [
    button("Remove all", () => sure("all your pictures") && removeAll()),
    button("Put back", putBack),
  ];
  removed.watch((gone) => (undoing.hidden = !gone.length));

  figure.follow([own, unsaved, source, drawing, arrival], ([kept, warning, from, drawn, last]) => {
    const loose = kept.labels.filter((label) => !label).length;
    fill(
      list,
      [...kept.kinds, ...(loose ? [""] : [])].map((kind) => kindRow(kept, kind, add)),
    );
    fill(skipped, kept.skipped.length > 0 && skippedList(kept.skipped));
    fill(layout, last.layout);
    layout.hidden = !last.layout;
    fill(title, `Draw one “${drawn}” at a time`);
    [board.hidden, emptying.hidden] = [
      !kept.kinds.some((kind) => kind === drawn),
      !kept.kinds.length && !loose,
    ];
    if (from !== "own") return;
    const advice = kept.labels.length
      ? "The latest of each are shown at the size that the network sees; press one to remove it."
      : "Each kind needs at least four, and twenty or more is better.";
    figure.say(
      `${counted(kept.labels.length - loose, "picture")} in ${counted(kept.kinds.length, "kind")}. `,
      last.repeated > 0 &&
        `${whole(last.repeated)} ${last.repeated > 1 ? "were" : "was"} already here, and not added again. `,
      loose > 0 && `${whole(loose)} more with no kind will not be trained on. `,
      `${advice} ${warning}`,
    );
  });

  const merged = div("controls");
  joined.watch((added) => {
    const replace = button(
      "Keep only those",
      () => sure("the earlier pictures") && keepOnlyJoined(),
    );
    fill(
      merged,
      added && [`Added ${counted(added.added, "picture")} to those already here.`, replace],
    );
    merged.hidden = !added;
  });
  const starts = controls(
    fileButton("Choose a folder", { webkitdirectory: "" }, add),
    fileButton("Choose a zip", { accept: ".zip,.tm,application/zip", multiple: "" }, add),
    kindNamer(),
    emptying,
    undoing,
  );
  return div(
    "stack",
    html("p", { class: "hint" }, HINT),
    starts,
    layout,
    merged,
    board,
    list,
    skipped,
  );
}

/** @param {Kept} kept @param {string} kind @param {(files: File[], kind: string) => void} add */
function kindRow(kept, kind, add) {
  const members = [...kept.labels.keys()].filter((n) => kept.labels[n] === kind);
  const newest = members
    .slice(-SAMPLES)
    .map((n) =>
      thumbnail(kept.pictures[n], `Remove ${kept.names[n]}`, null, () =>
        remove([], identity(kept, n)),
      ),
    );
  const key = `draw${kept.kinds.indexOf(kind)}`;
  const name = kind || "No kind";
  const actions = controls(
    kind &&
      button("Draw", () => drawing.set(kind), {
        "aria-label": `Draw: ${kind}`,
        "aria-pressed": kind === drawing.value,
        "data-key": key,
      }),
    kind &&
      fileButton(
        "Add pictures",
        { multiple: "", accept: "image/*,.heic,.heif", "aria-label": `Add pictures: ${kind}` },
        (files) => add(files, kind),
      ),
    button(
      "Remove",
      () => (!members.length || sure(`“${name}” and its pictures`)) && remove([kind]),
      { "aria-label": `Remove: ${name}` },
    ),
  );
  const heading = html("span", {}, html(kind ? "b" : "i", {}, name), ` ${whole(members.length)}`);
  return html("li", { class: "spread" }, heading, div("thumbnails", newest), actions);
}

function kindNamer() {
  const input = html("input", {
    type: "text",
    maxlength: 255,
    size: 12,
    placeholder: "a new kind",
    "aria-label": "Name of a new kind",
  });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const kind = input.value.trim().normalize();
    if (!kind) return input.focus();
    input.value = "";
    await addKind(kind);
    drawing.set(kind);
  }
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
