// Rulers side by side, with their confusion tables and their misses.

import { scoreboard } from "./parts/scoreboard.js";

/** @param {Figure} figure */
export default function (figure) {
  figure.show(scoreboard(figure).parts);
}
