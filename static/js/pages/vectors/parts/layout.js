// The small arrangements that this lesson's figures share.

import { div, html } from "../../../core/dom.js";

/** A part under the plain words that name it. @param {Child} name @param {Child[]} children */
export const labelled = (name, ...children) => div("labelled", div("part-name", name), children);

/** What is a step away, closed until wanted. @param {string} title @param {Child[]} children */
export const details = (title, ...children) =>
  html("details", { class: "more" }, html("summary", {}, title), div("stack", children));

/** @param {boolean} good @param {Child} words */
export const verdict = (good, words) =>
  html("b", { class: good ? "outcome good" : "outcome bad" }, good ? "✓ " : "✗ ", words);
