// Someone's own file of vectors. It has the lab's three panels: its files, its views, and neighbours.

import { all, div, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { view as turning } from "../../../draw/turning.js";
import { carryOver } from "../../../explorer/edits.js";
import { Exploration, merged } from "../../../explorer/exploration.js";
import { heading } from "../../../explorer/heading.js";
import { invitation, neighbours } from "../../../explorer/neighbours.js";
import { undoing } from "../../../explorer/review.js";
import { viewerParts } from "../../../explorer/viewer.js";
import { faceTheKinds, sphereView } from "../../../explorer/views.js";
import { button, controls, fileButton } from "../../../ui/controls.js";
import { keepNote, readNote } from "../collection/database.js";
import { chosenFiles } from "../collection/dropped.js";
import { notice } from "../parts/notices.js";
import { chooseSource, showsVectors } from "../state/choices.js";
import { camera, explore, styled, view } from "./asking.js";
import { holdVectors } from "./dropped.js";
import { foldsOf } from "./folds.js";

const LARGEST = 256 << 20; // bytes that the server takes at once
const ABOUT = /label|meta|target|classes|names/i;

/** @typedef {{ files: Found[], other?: Found }} Given */

const exploration = new Exploration({ view, camera, angles: turning("vectors-view") });
const trouble = new Signal(/** @type {Trouble?} */ (null));
/** The files behind what is shown. @type {Given} */
let given = { files: [] };
let asking = new AbortController();

const status = html("p", { class: "hint", role: "status" });
/** @param {string} label @param {(files: Found[]) => unknown} take */
const choose = (label, take) =>
  fileButton(label, { multiple: "" }, (files) => take(chosenFiles(files)));
const additions = [
  choose("Add labels or pictures", add),
  choose("Compare with a second set", ([other]) => open({ ...given, other }, true)),
];
const single = button("Remove the second set", () => open({ files: given.files }, true));
const parts = viewerParts(exploration, sphereView(exploration));
const [about, nearby] = [heading(exploration, "h2"), neighbours(exploration)];
const findings = div("findings", foldsOf(exploration), undoing(exploration));
const seen = div("stack", parts.scene, parts.keeps, parts.legend, parts.selection, findings);
const [bar, middle] = [parts.bar, seen].map((part) => div("exploring own-vectors", part));
const left = side(
  "Gather",
  "a file of vectors",
  about,
  status,
  notice(trouble),
  controls(
    additions,
    single,
    choose("Open another file", (files) => open({ files })),
  ),
  button("Back to your pictures", () => showsVectors.set(false), { class: "link" }),
);
const right = side("Try", "one of them", invitation(exploration));
exploration.space.watch((space) => {
  for (const part of [about, parts.bar, seen, ...additions]) part.hidden = !space;
  single.hidden = !given.other;
});

/** Stands in for one of the lab's side panels. @param {string} title @param {string} words @param {Child[]} content */
function side(title, words, ...content) {
  const caption = html(
    "figcaption",
    {},
    html("b", {}, title),
    " ",
    html("span", { class: "try" }, words),
  );
  const figure = html("figure", { class: "stack" }, caption, content);
  return html("div", { class: "exploring own-vectors side", "data-plain": "" }, figure);
}

/** What is shown stays until the new files have been read. @param {Given} next */
async function open(next, areSameItems = false) {
  chooseSource("own");
  showsVectors.set(true);
  left.scrollIntoView({ block: "nearest" });
  asking.abort();
  asking = new AbortController();
  const [{ signal }, form] = [asking, new FormData()];
  for (const { file, path } of next.files) form.append("file", file, path);
  if (next.other) form.append("other", next.other.file, next.other.path);
  trouble.set(null);
  status.textContent = "Reading…";
  middle.dataset.kept = "";
  try {
    if (
      next.files.reduce((size, { file }) => size + file.size, 0) > LARGEST ||
      next.files.length > 1000
    )
      throw new Error(
        "The lab takes 256 MB and 1,000 files at once. Zip the pictures, or use the explore command on your own computer: see docs/exploring.md.",
      );
    await explore("", form, signal, (line) => {
      if (!line.names) return exploration.space.set(merged(exploration.space.value, line));
      [given, status.textContent] = [next, ""];
      camera.set(camera.initial);
      const [before, space] = [exploration.space.value, merged(null, line)];
      if (areSameItems && before) carryOver(before.keys, space.keys);
      exploration.open(space);
      faceTheKinds(exploration);
      keepNote("vectors", { given }); // so that a reload from here on reads them again
    });
    await keepNote("vectors", { given, space: exploration.space.value });
    middle.dataset.kept = "whole";
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = "";
    trouble.set({
      message: /** @type {Error} */ (error).message,
      retry: () => open(next, areSameItems),
    });
  }
}

/** New labels take the place of old ones. @param {Found[]} files */
function add(files) {
  const hasLabels = files.some(({ path }) => /\.([ct]sv|txt|npy)$/i.test(path));
  /** The vectors' own file may have such a name too. @param {string} path */
  const isLabels = (path) =>
    ABOUT.test(path) && !exploration.space.value?.source.startsWith(path.replace(/.*\//, ""));
  /** @param {Found} old */
  const stays = (old) =>
    !(hasLabels && isLabels(old.path)) && files.every(({ path }) => path !== old.path);
  return open({ ...given, files: [...given.files.filter(stays), ...files] }, true);
}

/** Labels and pictures join the vectors that are shown, and other vectors replace them. @param {Found[]} files */
export function takeVectors(files) {
  const areMore = !holdVectors(files.filter(({ path }) => !ABOUT.test(path)));
  return showsVectors.value && given.files.length && areMore ? add(files) : open({ files });
}

/** @param {File[]} files */
export const chooseVectors = (files) => void open({ files: chosenFiles(files) });

/** With what this browser last explored. @param {Figure} figure */
export async function mountVectors(figure) {
  await styled();
  all("figcaption", figure)[0]?.after(bar);
  figure.region("stage").append(middle);
  figure.before(left);
  figure.after(right);
  // On a phone the panels are stacked, and the answer to a press must come straight after the view.
  const narrow = matchMedia("(width < 960px)");
  const arrange = () =>
    narrow.matches ? parts.scene.after(nearby) : right.firstElementChild?.append(nearby);
  narrow.onchange = arrange;
  arrange();
  showsVectors.watch((is) => {
    document.body.classList.toggle("shows-vectors", is);
    for (const part of [left, bar, middle, right]) part.hidden = !is;
  });
  const kept = await readNote("vectors");
  if (exploration.space.value || status.textContent) return;
  if (!kept) status.textContent = "Drop a .npy, .npz, CSV or TSV file, with a row for each vector.";
  else if (!kept.space) await open(kept.given);
  else {
    given = kept.given;
    exploration.open(kept.space);
  }
}
