// A row for each of the ten answers, with a bar.

import { div, fill, html } from "../core/dom.js";
import { keyboard } from "../core/drag.js";
import { chance, clamp } from "../core/numbers.js";
import { wire } from "../draw/wire.js";
import { DIGITS, leaders } from "./digit.js";

/**
 * @param {string} label
 * @param {{ pointer?: Pointer }} options
 */
export function answerBars(label, { pointer } = {}) {
  const values = DIGITS.map(() => html("span"));
  const rows = DIGITS.map((n) => {
    const row = div("bar-row", html("b", {}, n), div("bar-track", html("i"), values[n]));
    row.style.setProperty("--kind", `var(--kind${n})`);
    return row;
  });
  const element = div("ten-bars answer", rows);
  /** @type {number[][]} */
  let [shares, winners] = [[], []];
  let litRow = 0;

  if (pointer) {
    pointer.listenTo(rows);
    /** @param {Pair} move */
    const arrow = ([x, y]) => pointer.choose(clamp(litRow + x + y, 0, 9));
    keyboard(element, label, "Arrow keys move between the digits.", arrow);
  } else Object.assign(element, { role: "img", ariaLabel: label });

  /** The longest possible is 1. @param {number[]} lengths @param {string[]} text @param {number[]} picked */
  function showLengths(lengths, text, picked, lit = -1) {
    [shares, winners, litRow] = [lengths, picked, Math.max(lit, 0)];
    rows.forEach((row, n) => {
      row.style.setProperty("--length", String(lengths[n] ?? 0));
      row.classList.toggle("won", winners.includes(n));
      row.classList.toggle("lit", n === lit);
      values[n].textContent = text[n] ?? "";
    });
  }

  return Object.assign(element, {
    rows,
    showLengths,
    /** Probabilities, or nothing. @param {{ probabilities: number[], empty?: boolean }?} read */
    show(read, lit = -1) {
      const given = read && !read.empty ? read.probabilities : [];
      const text = given.map(chance);
      showLengths(given, text, leaders(given), lit);
    },
    /** A wire to every row, as strong as its bar. @param {Element} from */
    wiresFrom: (from) =>
      rows.map((row, n) => {
        const won = winners.includes(n);
        const look = { colour: won ? `kind${n}` : "edge", opacity: won ? 1 : 0.45 };
        return wire(from, row, { ...look, width: 1 + 3 * (shares[n] ?? 0) });
      }),
  });
}

/** What to call the bars. @param {{ probabilities: number[], empty?: boolean }?} read */
export function headline(read) {
  if (!read || read.empty) return "no answer";
  const [winner, ...tied] = leaders(read.probabilities);
  if (tied.length) return "a tie";
  return ["it says ", html("b", { class: "said", style: `color: var(--kind${winner})` }, winner)];
}

/** The usual last step of a figure: the answer over its ten probabilities. @param {string} label */
export function verdictBars(label = "Probability of each digit") {
  const [bars, name] = [answerBars(label), html("span", { class: "answer" })];
  return {
    bars,
    name,
    /** @param {{ probabilities: number[], empty?: boolean }?} read */
    show(read) {
      bars.show(read);
      const words = div("", headline(read));
      if (words.textContent !== name.textContent) fill(name, [...words.childNodes]);
    },
  };
}
