// What is being explored, and how its files were read.

import { div, fill, html } from "../core/dom.js";
import { counted, whole } from "../core/numbers.js";

const MOST_SKIPPED = 200;
/** @type {Record<string, string>} */
const ENCODERS = {
  colours: "its pixels",
  mobilenet: "MobileNet",
  dinov2: "DINOv2",
  photo: "MobileNet and DINOv2",
};

/**
 * A table's notes are in plain sight, since a column taken for the wrong thing spoils all the rest.
 * @param {Exploration} exploration @param {"h1" | "h2"} level
 */
export function heading(exploration, level) {
  const [title, size, read] = [html(level), html("p", { class: "hint" }), div("reading hint")];
  /** @type {string[]} */
  let shown = [];
  exploration.follow([exploration.space], (space) => {
    const { names, width, source, encoder, thumbnails, notes, skipped = [] } = space;
    fill(title, counted(names.length, thumbnails ? "picture" : "vector"));
    // An array given in Python has no name but the argument's.
    const from = source === "vectors" ? "" : `, from ${ENCODERS[encoder ?? ""] ?? source}`;
    fill(size, `Each is ${counted(width, "number")}${from}.`);
    if (space.other) size.append(` A second set is from ${space.other.source}.`);
    if (notes === shown) return;
    shown = notes;
    const told = notes.map((note) => html("p", {}, note));
    const listed = skipped.slice(0, MOST_SKIPPED).map(({ name, reason }) => `${name}: ${reason}`);
    if (skipped.length > MOST_SKIPPED)
      listed.push(`and ${whole(skipped.length - MOST_SKIPPED)} more`);
    const list = html(
      "ul",
      {},
      listed.map((line) => html("li", {}, line)),
    );
    fill(
      read,
      encoder && !space.set_aside?.length ? fold("Where the labels came from", told) : told,
      skipped.length > 0 && fold(`Skipped ${counted(skipped.length, "file")}`, list),
    );
  });
  return div("heading", title, size, read);
}

/** @param {string} summary @param {Child} content */
const fold = (summary, content) => html("details", {}, html("summary", {}, summary), content);
