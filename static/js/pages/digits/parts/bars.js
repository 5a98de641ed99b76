// A row for each of the ten answers, with a bar.

import { div, fill, html } from "../../../core/dom.js";
import { keyboard } from "../../../core/drag.js";
import { clamp, fixed, percent, reach } from "../../../core/numbers.js";
import { DIGITS, leaders } from "../../../state/digit.js";
import { wire } from "./wire.js";

/**
 * `pictures` go at the start of the rows.
 * @param {string} label
 * @param {{ pointer?: ReturnType<typeof import("./pointing.js").pointing>, pictures?: Element[] }} options
 */
export function answerBars(label, { pointer, pictures } = {}) {
  const values = DIGITS.map(() => html("span"));
  const rows = DIGITS.map((n) => {
    const row = div(
      "bar-row",
      pictures?.[n],
      html("b", {}, n),
      div("bar-track", html("i"), values[n]),
    );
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

  /** Each bar runs between two places, from 0 to 1. @param {number[][]} spans @param {string[]} text */
  function draw(spans, text, lit = -1) {
    litRow = Math.max(lit, 0);
    rows.forEach((row, n) => {
      const [from, to] = spans[n] ?? [0, 0];
      row.style.setProperty("--from", String(Math.min(from, to)));
      row.style.setProperty("--length", String(Math.abs(to - from)));
      row.classList.toggle("below", to < from);
      row.classList.toggle("won", winners.includes(n));
      row.classList.toggle("lit", n === lit);
      values[n].textContent = text[n] ?? "";
    });
  }

  /** Bars from zero, the longest possible being 1. @param {number[]} lengths @param {string[]} text @param {number[]} picked */
  function showLengths(lengths, text, picked, lit = -1) {
    [shares, winners] = [lengths, picked];
    draw(
      lengths.map((length) => [0, length]),
      text,
      lit,
    );
  }

  return Object.assign(element, {
    rows,
    showLengths,
    /** Probabilities, or nothing. @param {{ probabilities: number[], empty?: boolean }?} read */
    show(read, lit = -1) {
      const given = read && !read.empty ? read.probabilities : [];
      const text = given.map((share) => (share >= 0.005 ? percent(share, 0) : ""));
      showLengths(given, text, leaders(given), lit);
    },
    /** Scores go either way from zero. @param {number[]} scores */
    showScores(scores, lit = -1) {
      const [low, high] = [Math.min(...scores, 0), Math.max(...scores, 0)];
      /** @param {number} score */
      const place = (score) => (score - low) / reach([high - low]);
      [shares, winners] = [[], leaders(scores)];
      element.classList.add("signed");
      draw(
        scores.map((score) => [place(0), place(score)]),
        scores.map((score) => fixed(score, 1)),
        lit,
      );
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
function headline(read) {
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
      fill(name, headline(read));
    },
  };
}
