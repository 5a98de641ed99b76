// One score as a Python program that runs as it stands.

import { fill, html } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { copy } from "../../core/saving.js";
import { DIGITS, reading, stored, studied } from "../../state/digit.js";
import { button, choice, controls } from "../../ui/controls.js";

/** Eight to a line, as on the grid. @param {string[]} entries */
function list(entries) {
  const lines = range(8).map((row) => `    ${entries.slice(8 * row, 8 * row + 8).join(", ")},\n`);
  return `[\n${lines.join("")}]`;
}

/** @param {Figure} figure */
export default function (figure) {
  const code = html("pre", {
    class: "program",
    tabindex: 0,
    role: "group",
    "aria-label": "Python code",
  });
  const status = html("span", { role: "status" });
  const copyCode = () =>
    fill(status, copy(String(code.textContent)) ? "Copied." : "Select it and copy.");
  figure.show(
    controls(choice("Score for", studied, DIGITS), button("Copy the code", copyCode), status),
    code,
  );

  figure.follow([reading, stored, studied], ([read, { weights, biases }, n]) => {
    const lines = [
      `weights = ${list(weights[n].map((weight) => weight.toFixed(6).padStart(9)))}`,
      `bias = ${biases[n].toFixed(6)}`,
      `image = ${list(read.point.map((ink) => ink.toFixed(4)))}`,
      "score = sum(x * w for x, w in zip(image, weights)) + bias",
      "print(score)",
    ];
    fill(code, `${lines.join("\n")}\n`);
    fill(status);
    figure.say(`The score for ${n} is ${fixed(read.scores[n])}.`);
  });
}
