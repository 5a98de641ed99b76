// One kind: its name, its latest pictures, and the ways to add more.

import { div, fill, html } from "../../../core/dom.js";
import { range, whole } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { tag } from "../../../draw/kinds.js";
import { button, fileButton } from "../../../ui/controls.js";
import { chosenFiles } from "../collection/dropped.js";
import { renameKind } from "../collection/editing.js";
import { collection } from "../collection/store.js";
import { changes } from "./changes.js";
import { thumb, tinted } from "./thumb.js";

const SHOWN = 5;
export const IMAGES = "image/*,.heic,.heif";

/** The one tool that is open, by its button. */
const open = new Signal(/** @type {HTMLElement?} */ (null));

/** @param {Figure} figure @param {string} kind Empty for the pictures that have none. */
export function kindCard(figure, kind) {
  const card = Object.assign(html("li", { class: "kind", tabindex: -1 }), { kind });
  const name = html("input", { type: "text", maxlength: 255, size: 1, enterkeyhint: "done" });
  name.onfocus = () => name.select();
  name.onchange = () => {
    const [from, to] = [card.kind, name.value.trim().normalize()];
    name.value = to || from;
    if (!to || to === from) return;
    // The card stays, or a press that ended the typing would land on nothing.
    if (!collection.value?.kinds.includes(to)) card.kind = to;
    renameKind(from, to);
  };
  const seeAll = () =>
    figure.attempt(async () => (await import("./album.js")).openAlbum(card.kind));
  const [icon, count] = [html("span"), button("", seeAll, { class: "see-all" })];
  const [latest, holder] = [html("div", { class: "strip", onclick: seeAll }), div("tool")];

  /** @type {(HTMLElement & { close?: () => void }) | undefined} */
  let tool;
  /** @param {string} words @param {() => Promise<HTMLElement>} make */
  function toolButton(words, make) {
    const opener = button(words, () => open.set(open.value === opener ? null : opener));
    open.watch((now) => {
      const was = opener.ariaExpanded === "true";
      opener.ariaExpanded = String(now === opener);
      if (was && now !== opener) close();
      if (was || now !== opener) return;
      figure.attempt(async () => {
        const made = await make();
        if (open.value !== opener) return /** @type {typeof tool} */ (made)?.close?.();
        tool = made;
        fill(holder, tool);
        card.scrollIntoView({ block: "nearest" });
      });
    });
    return opener;
  }
  function close() {
    tool?.close?.();
    tool = undefined;
    fill(holder);
  }
  const tools = [
    toolButton("Camera", async () => (await import("./recorder.js")).recorder(card)),
    toolButton("Draw", async () => (await import("./sketch.js")).sketchInto(card)),
  ];
  tools[0].classList.add("camera");
  const adding = fileButton("Add files", { multiple: "", accept: IMAGES }, (files) =>
    figure.attempt(async () => {
      (await import("../collection/adding.js")).addToKind(chosenFiles(files), () => card.kind);
    }),
  );
  fill(
    card,
    div("kind-head", icon, kind ? name : html("i", {}, "No kind"), count),
    latest,
    kind && div("ways", tools, adding),
    holder,
  );

  const changed = changes();
  /** @param {Kept[]} pictures @param {KindStyle} style */
  function show(pictures, style) {
    card.style.cssText = tinted(style);
    fill(icon, tag("", style));
    if (name !== document.activeElement || !name.value) name.value = card.kind;
    name.ariaLabel = `Name of the kind “${card.kind}”`;
    count.textContent = pictures.length ? `see all ${whole(pictures.length)}` : "empty";
    for (const part of [count, ...tools])
      part.ariaLabel = `${part.textContent}: ${card.kind || "No kind"}`;
    adding.children[0].ariaLabel = `Add files: ${card.kind}`;
    const newest = pictures.slice(-SHOWN);
    if (!changed(newest.map(({ id }) => id))) return;
    fill(
      latest,
      range(SHOWN).map((n) => (newest[n] ? thumb(newest[n]) : html("i"))),
    );
  }
  const closeTool = () => tools.some((each) => each === open.value) && open.set(null);
  return Object.assign(card, { show, closeTool });
}
