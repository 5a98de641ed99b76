// Rulers side by side, with what the chosen one found and the pictures that it missed.

import { div } from "../../core/dom.js";
import { drawer } from "./parts/layout.js";
import { scoreboard } from "./parts/scoreboard.js";

/** @param {Figure} figure */
export default function (figure) {
  const { bars, marks, shown, tables } = scoreboard(figure);
  figure.show(div("scoreboard", bars, marks, shown), drawer("The numbers in this figure", tables));
}
