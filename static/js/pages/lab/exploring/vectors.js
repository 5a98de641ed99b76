// Someone's own file of vectors. It takes the whole workbench, having no pictures to gather or try.

import { all, div, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { view as turning } from "../../../draw/turning.js";
import { merged, Session } from "../../../explorer/session.js";
import { viewer } from "../../../explorer/viewer.js";
import { button, controls, fileButton } from "../../../ui/controls.js";
import { keepNote, readNote } from "../collection/database.js";
import { chosenFiles } from "../collection/dropped.js";
import { notice } from "../parts/notices.js";
import { showsVectors } from "../state/choices.js";
import { camera, explore, keptEdits, styled, view } from "./asking.js";
import { holdVectors } from "./dropped.js";

const LARGEST = 256 << 20; // bytes that the server takes at once
const ABOUT = /label|meta|target|classes|names/i;

/** @typedef {{ files: Found[], other?: Found }} Given */

const edits = keptEdits();
const session = new Session({ view, camera, angles: turning("vectors-view"), edits });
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
  choose("Compare with…", ([other]) => open({ ...given, other })),
];
const back = button("Back to the lab", () => showsVectors.set(false));
const shown = viewer(session, "h2");
const element = div(
  "own-vectors stack",
  controls(
    back,
    choose("Open others", (files) => open({ files })),
    additions,
    status,
  ),
  notice(trouble),
  shown,
);
session.space.watch((space) => {
  for (const part of [shown, ...additions]) part.hidden = !space;
});

/** What was done to these same vectors before comes back with them. @param {Space} space */
function show(space) {
  edits.open(JSON.stringify([space.source, space.names.length, space.sphere.slice(0, 2)]));
  session.open(space);
}

/** What is shown stays until the new files have been read. @param {Given} next */
async function open(next) {
  showsVectors.set(true);
  all("#training")[0]?.scrollIntoView({ block: "nearest" });
  asking.abort();
  asking = new AbortController();
  const [{ signal }, form] = [asking, new FormData()];
  for (const { file, path } of next.files) form.append("file", file, path);
  if (next.other) form.append("other", next.other.file, next.other.path);
  trouble.set(null);
  status.textContent = "Reading…";
  element.dataset.kept = "";
  try {
    if (
      next.files.reduce((size, { file }) => size + file.size, 0) > LARGEST ||
      next.files.length > 1000
    )
      throw new Error(
        "The lab takes 256 MB and 1,000 files at once. Zip the pictures, or run “picturespace explore” on your own computer.",
      );
    await explore("", form, signal, (line) => {
      if (!line.names) return session.space.set(merged(session.space.value, line));
      [given, status.textContent] = [next, ""];
      camera.set(camera.initial);
      show(merged(null, line));
    });
    await keepNote("vectors", { given, space: session.space.value });
    element.dataset.kept = "whole";
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = "";
    trouble.set({ message: /** @type {Error} */ (error).message, retry: () => open(next) });
  }
}

/** New labels take the place of old ones. @param {Found[]} files */
function add(files) {
  const hasLabels = files.some(({ path }) => /\.([ct]sv|txt|npy)$/i.test(path));
  /** @param {Found} old */
  const stays = (old) =>
    !(hasLabels && ABOUT.test(old.path)) && files.every(({ path }) => path !== old.path);
  return open({ ...given, files: [...given.files.filter(stays), ...files] });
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
  figure.region("stage").append(element);
  showsVectors.watch((is) => document.body.classList.toggle("shows-vectors", is));
  const kept = await readNote("vectors");
  if (session.space.value || status.textContent) return;
  if (!kept) status.textContent = "Drop a .npy, .npz, CSV or TSV file, with a row for each vector.";
  else {
    given = kept.given;
    show(kept.space);
  }
}
