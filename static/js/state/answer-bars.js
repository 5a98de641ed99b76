// A row for each of the ten answers, with a bar.

import { div, fill, html } from "../core/dom.js";
import { keyboard } from "../core/drag.js";
import { chance, clamp } from "../core/numbers.js";
import { wire } from "../draw/wire.js";
import { DIGITS, leaders } from "./digit.js";

/** @typedef {{ probabilities: number[], empty?: boolean, label?: number }} Answer `label` is the right one. */

/**
 * An answer that is known to be wrong is red. Any other has its digit's colour, except in the
 * lesson on networks, where green and red mark right and wrong throughout.
 * @param {number} digit @param {number} [label]
 */
export function answerColour(digit, label = digit) {
  if (digit !== label) return "bad";
  return document.body.dataset.page === "networks" ? "accent" : `kind${digit}`;
}

/**
 * @param {string} label
 * @param {{ pointer?: Pointer }} options
 */
export function answerBars(label, { pointer } = {}) {
  const values = DIGITS.map(() => html("span"));
  const rows = DIGITS.map((n) =>
    div("bar-row", html("b", {}, n), div("bar-track", html("i"), values[n])),
  );
  const element = div("ten-bars answer", rows);
  /** @type {number[][]} */
  let [shares, winners] = [[], []];
  let litRow = 0;
  /** @type {number | undefined} */
  let meant;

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
      row.style.setProperty("--kind", `var(--${answerColour(n, meant)})`);
      row.classList.toggle("won", winners.includes(n));
      row.classList.toggle("lit", n === lit);
      values[n].textContent = text[n] ?? "";
    });
  }

  return Object.assign(element, {
    rows,
    showLengths,
    /** Probabilities, or nothing. @param {Answer?} read */
    show(read, lit = -1) {
      const given = read && !read.empty ? read.probabilities : [];
      meant = read?.label;
      showLengths(given, given.map(chance), leaders(given), lit);
    },
    /** A wire to every row, as strong as its bar. @param {Element} from */
    wiresFrom: (from) =>
      rows.map((row, n) => {
        const won = winners.includes(n);
        const look = { colour: won ? answerColour(n, meant) : "edge", opacity: won ? 1 : 0.45 };
        return wire(from, row, { ...look, width: 1 + 3 * (shares[n] ?? 0) });
      }),
  });
}

/** What to call the bars. @param {Answer?} read */
export function headline(read) {
  if (!read || read.empty) return "no answer";
  const [winner, ...tied] = leaders(read.probabilities);
  if (tied.length) return "a tie";
  const colour = answerColour(winner, read.label);
  const look = {
    class: colour === "bad" ? "said wrong" : "said",
    style: `color: var(--${colour})`,
  };
  return ["it says ", html("b", look, winner)];
}

/** The usual last step of a figure: the answer over its ten probabilities. @param {string} label */
export function verdictBars(label = "Probability of each digit") {
  const [bars, name] = [answerBars(label), html("span", { class: "answer" })];
  return {
    bars,
    name,
    /** @param {Answer?} read */
    show(read) {
      bars.show(read);
      const words = div("", headline(read));
      if (words.innerHTML !== name.innerHTML) fill(name, [...words.childNodes]);
    },
  };
}
