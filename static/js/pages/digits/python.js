// One score as a Python program that runs as it stands.

import { div, fill, html } from "../../core/dom.js";
import { argmax, clamp, fixed, range } from "../../core/numbers.js";
import { copy } from "../../core/saving.js";
import { board, STRONG } from "../../draw/board.js";
import { flow, step } from "../../draw/flow.js";
import { LIT, wire } from "../../draw/wire.js";
import { block, reading, stored, studied } from "../../state/digit.js";
import { chosenOr, digitChoice, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { button, controls } from "../../ui/controls.js";

const SUM = "score = sum(x * w for x, w in zip(image, weights)) + bias";

/** Four to a line, which fits a phone and a sheet of paper. @param {string[]} entries */
function list(entries) {
  const lines = range(16).map((row) => `    ${entries.slice(4 * row, 4 * row + 4).join(", ")},\n`);
  return `[\n${lines.join("")}]`;
}

/** The entry that is lit, between its neighbours. @param {string} name @param {number[]} values @param {number} lit */
function glimpse(name, values, lit) {
  const first = clamp(lit - 1, 0, 61);
  const entries = range(3).map((n) => [
    n > 0 && ", ",
    html("span", { class: first + n === lit ? "worked" : null }, values[first + n].toFixed(2)),
  ]);
  return [`${name} = [`, first > 0 && "…, ", entries, first < 61 && ", …", "]"];
}

/** @param {Figure} figure */
export default function (figure) {
  const pointer = pointing(block);
  const [image, stencil] = ["Your digit", "The weights"].map((label) => board(label, { pointer }));
  const lines = range(5).map(() => div());
  const [name, printed, status] = [html("span"), div("printed"), html("span", { role: "status" })];
  const program = html("pre");
  const copyCode = () =>
    fill(
      status,
      copy(String(program.textContent)) ? "Copied." : "Show the lists in full, and copy them.",
    );
  const digits = digitChoice("Score for", studied);
  const diagram = flow(
    "programming",
    div("branches", step(yourDigit(figure), image), step(name, stencil)),
    step("", div("listing", html("code", {}, lines), printed)),
  );
  figure.show(
    diagram,
    controls(button("Copy the code", copyCode, { class: "primary" }), status, digits),
    html("details", {}, html("summary", {}, "Show both lists in full"), program),
  );

  figure.follow([reading, stored, studied, pointer], ([read, reader, chosen, pointed]) => {
    const n = chosenOr(chosen, read.digit);
    const [weights, bias] = [reader.weights[n], `bias = ${reader.biases[n].toFixed(6)}`];
    const lit = chosenOr(pointed, argmax(weights.map((weight, at) => weight * read.point[at])));
    image.show(read.point, { lit });
    stencil.show(weights, { limit: STRONG, lit });
    const shown = [
      glimpse("image", read.point, lit),
      glimpse("weights", weights, lit),
      bias,
      SUM,
      "print(score)",
    ];
    for (const [k, words] of shown.entries()) fill(lines[k], words);
    fill(printed, fixed(read.scores[n]));
    fill(name, `weights for ${n}`);
    digits.show(n);
    diagram.connect(wire(image.cells[lit], lines[0], LIT), wire(stencil.cells[lit], lines[1], LIT));
    const whole = [
      `image = ${list(read.point.map((ink) => ink.toFixed(4)))}`,
      `weights = ${list(weights.map((weight) => weight.toFixed(6)))}`,
      ...shown.slice(2),
    ];
    fill(program, `${whole.join("\n")}\n`);
    fill(status);
    figure.data = { image: read.point, weights, bias: reader.biases[n], score: read.scores[n] };
    figure.say(`The score for ${n} is ${fixed(read.scores[n])}.`);
  });
}
