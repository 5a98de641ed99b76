// The photograph that the figures follow: a supplied one, or the learner's own.

import { API } from "../../../core/api.js";
import { div, fill, html } from "../../../core/dom.js";
import { option } from "../../../core/settings.js";
import { job, Signal } from "../../../core/signals.js";
import { keep, recall } from "../../../core/storage.js";
import { streamLines } from "../../../core/stream.js";
import { button, choice, fileButton } from "../../../ui/controls.js";
import { loaded, middleSquare } from "./tiles.js";

export const SUBJECTS = ["cat", "coffee", "astronaut", "rocket"];
const [OWN, KEY] = ["own", "own-photograph"];
const wanted = option("photo", [...SUBJECTS, OWN]);
// It stays in this tab, and never enters a link.
const own = new Signal(String(recall("sessionStorage", KEY) ?? ""));
const status = new Signal("");

/** @param {string} name */
const addressOf = (name) => new URL(`photos/squares/${name}`, API).href;
/** @param {string} name */
export const miniature = (name) =>
  html("img", { src: `${addressOf(name)}?small=true`, alt: name, title: name });

/** `body` names it in a request. A link to somebody else's own photograph opens on the first. */
export const photo = job([wanted, own], async ([asked, kept], ask) => {
  const name = asked === OWN && !kept ? SUBJECTS[0] : asked;
  const isOwn = name === OWN;
  const [image, { photographs }] = await Promise.all([
    loaded(isOwn ? kept : addressOf(name)),
    ask("photographs"),
  ]);
  const credit = photographs.find((each) => each.name === name)?.credit;
  return {
    name,
    picture: middleSquare(image),
    body: isOwn ? { image: kept.split(",")[1] } : { photo: name },
    note: isOwn
      ? "Your photograph goes to this site’s server, which keeps nothing."
      : `Photograph: ${credit}.`,
  };
});

/** The server has the supplied photographs' results, and needs weights for any other. @param {string} name @param {("mobilenet" | "dinov2")[]} networks */
export async function prepareFor(name, ...networks) {
  if (name !== OWN) return;
  const { needWeights, downloading } = await import("../../../state/weights.js");
  if (!following)
    downloading.watch((task) =>
      status.set(task ? `${task.words}: ${Math.round(task.done / 1e6)} MB so far.` : ""),
    );
  following = true;
  for (const network of networks) await needWeights(network);
}
let following = false;

/** @param {Blob} file */
async function take(file) {
  const address = URL.createObjectURL(file);
  const image = await loaded(address).finally(() => URL.revokeObjectURL(address));
  const small = await new Promise((resolve) => middleSquare(image).toBlob(resolve));
  const form = new FormData();
  form.append("file", small, "own.png");
  // The server chooses the ground for a picture that is partly transparent, as it does in the lab.
  /** @type {Answers["imports"][]} */
  const lines = await streamLines("imports", form, () => {});
  const [square] = lines.flatMap(({ images }) => images ?? []);
  if (!square) throw new Error("That picture could not be read.");
  own.set(square);
  keep("sessionStorage", KEY, own.value);
  wanted.set(OWN);
}

/** @param {Figure} figure */
export function photoPicker(figure) {
  const mine = html("img", { alt: "your own" });
  const options = choice("Photograph", wanted, [...SUBJECTS, OWN], (name) =>
    name === OWN ? mine : miniature(name),
  );
  options.classList.add("photo-choice");
  own.watch((kept) => {
    if (kept) mine.src = kept;
    /** @type {HTMLElement} */ (mine.closest("label")).hidden = !kept;
  });
  /** @param {Blob} file */
  const use = (file) => figure.attempt(() => take(file));
  const snap = () => figure.attempt(async () => (await import("./snapping.js")).snap(use));
  const note = html("p", { class: "hint", role: "status" });
  const explain = () => fill(note, status.value || photo.value?.note);
  for (const signal of [photo, status]) signal.watch(explain);
  return div(
    "photo-picker",
    options,
    div(
      "controls",
      fileButton("Your own", { accept: "image/*" }, ([file]) => use(file)),
      button("Camera", snap),
    ),
    note,
  );
}
