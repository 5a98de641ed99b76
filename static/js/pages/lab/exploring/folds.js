// “Does it work?” and “Look twice”, folded under the view.

import { div, html } from "../../../core/dom.js";
import { downloads } from "../../../explorer/downloads.js";
import { review } from "../../../explorer/review.js";
import { scoring } from "../../../explorer/scoring.js";

/** @param {string} title @param {string} about @param {Child[]} content */
const fold = (title, about, ...content) =>
  html(
    "details",
    { class: "finding" },
    html("summary", {}, html("b", {}, title), " ", about),
    div("stack", content),
  );

/** @param {Exploration} exploration @param {string} [own] What to call the vectors. */
export const foldsOf = (exploration, own) => [
  fold("Does it work?", "Ask the neighbours", scoring(exploration, own)),
  fold("Look twice", "Copies, and odd labels", review(exploration), downloads(exploration)),
];
