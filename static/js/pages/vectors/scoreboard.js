// Rulers side by side, with what the chosen one found and the pictures that it missed.

import { div } from "../../core/dom.js";
import { details } from "./parts/layout.js";
import { scoreboard } from "./parts/scoreboard.js";

/** @param {Figure} figure */
export default function (figure) {
  const { bars, marks, shown, tables } = scoreboard(figure);
  figure.show(div("scoreboard", bars, marks, shown), details("The numbers in this figure", tables));
}
