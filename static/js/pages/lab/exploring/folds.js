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

/** @param {Exploration} exploration */
export const foldsOf = (exploration) => [
  fold("Does it work?", "Ask the neighbours", scoring(exploration)),
  fold("Look twice", "Copies, wrong labels", review(exploration), downloads(exploration)),
];
