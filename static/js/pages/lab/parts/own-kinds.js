// Someone's own collection: a card a kind, the ways to bring whole folders, and to keep it all.

import { div, fill, html } from "../../../core/dom.js";
import { counted, whole } from "../../../core/numbers.js";
import { button, fileButton } from "../../../ui/controls.js";
import { chosenFiles } from "../collection/dropped.js";
import { addKind, deleteAll } from "../collection/editing.js";
import { persistent } from "../collection/keeping.js";
import { byKind } from "../collection/pictures.js";
import { collection, unsaved } from "../collection/store.js";
import { source } from "../state/choices.js";
import { stylesOf } from "../state/model.js";
import { folderButton, folderHint } from "./folder-button.js";
import { examplesButton, PURPOSE } from "./invitation.js";
import { kindCard } from "./kind-card.js";
import { undoButton } from "./undo.js";

const KEPT =
  "This browser has agreed to keep them, and has the only copy until you save the project.";
const AT_RISK =
  "Only this browser stores them, and it may clear them: Safari does after seven days unused.";

/** @param {Figure} figure @param {HTMLElement} arrivals */
export function ownKinds(figure, arrivals) {
  const list = html("ul", { class: "kinds", "aria-label": "Kinds" });
  /** @type {ReturnType<typeof kindCard>[]} */
  let cards = [];
  /** @param {File[]} files */
  const bring = (files) =>
    figure.attempt(
      async () => void (await import("../collection/adding.js")).addFolder(chosenFiles(files)),
    );
  async function another() {
    const name = await addKind();
    cards
      .find(({ kind }) => kind === name)
      ?.querySelector("input")
      ?.focus();
  }
  const save = () =>
    figure.attempt(async () => (await import("../collection/project.js")).saveProject());
  const [warning, keeping] = [
    html("div", { class: "notice", role: "alert" }),
    html("p", { class: "hint" }),
  ];
  const whenFilled = div(
    "keeping",
    keeping,
    div("ways", button("Save the project", save), button("Delete all", deleteAll)),
  );
  // On a phone the sphere's own invitation is below the first screen.
  const welcome = div("welcome", html("b", {}, PURPOSE), examplesButton(figure));
  unsaved.watch((why) => fill(warning, why));
  persistent.watch((agreed) => fill(keeping, agreed ? KEPT : AT_RISK));

  collection.watch((now) => {
    if (!now) return;
    const [groups, styleOf] = [byKind(now.pictures, now.kinds), stylesOf(now.kinds)];
    const next = [...groups.keys()].map(
      (kind) => cards.find((card) => card.kind === kind) ?? kindCard(figure, kind),
    );
    for (const card of cards.filter((card) => !next.includes(card))) {
      card.closeTool();
      card.remove();
    }
    // A card that is already in its place is left alone, with its focus and its camera.
    for (const [n, card] of next.entries()) {
      if (list.children[n] !== card) list.insertBefore(card, list.children[n] ?? null);
      card.show(groups.get(card.kind) ?? [], styleOf(card.kind));
    }
    cards = next;
    [welcome.hidden, whenFilled.hidden] = [now.pictures.length > 0, !now.pictures.length];
  });
  source.watch((from) => from !== "own" && cards.map((card) => card.closeTool()));

  figure.follow([collection, source], ([{ kinds, pictures }, from]) => {
    if (from !== "own") return;
    const loose = pictures.filter(({ kind }) => !kind).length;
    figure.data = pictures.map(({ name, kind, split, recording }) => ({
      name,
      kind,
      split,
      recording,
    }));
    figure.say(
      pictures.length
        ? `${counted(pictures.length - loose, "picture")} in ${counted(kinds.length, "kind")}.`
        : "A kind is a group, such as cats or dogs. Give each about twenty pictures, or drop a saved project, or a folder or zip with a folder for each kind. Pictures go to this site’s server, which keeps nothing. Only this browser stores them.",
      loose > 0 && ` ${whole(loose)} more with no kind will not be learned from.`,
    );
  });

  return div(
    "own",
    div("scrolling", welcome, arrivals, warning, list),
    div(
      "ways bringing",
      button("+ New kind", another),
      folderButton(bring),
      fileButton(
        "Add zip",
        {
          accept: ".zip,.tm,application/zip",
          multiple: "",
        },
        bring,
      ),
    ),
    folderHint(),
    undoButton(),
    figure.region("summary"),
    whenFilled,
  );
}
