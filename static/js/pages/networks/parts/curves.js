// A training's marks, epoch by epoch, and a wall of the digits behind a mark.

import { div, fill, html, svg } from "../../../core/dom.js";
import { percent } from "../../../core/numbers.js";
import { asPoint } from "../../../draw/board.js";
import { step } from "../../../draw/flow.js";
import { dots, line, round } from "../../../draw/marks.js";
import { pixels } from "../../../draw/pixels.js";
import { plot } from "../../../draw/plot.js";

/** @typedef {Api["dense/curves"]} Epoch */
/** @typedef {"training" | "validation" | "test" | "moved"} Part */

export const [EPOCHS, LAST_FRAME] = [120, 48];
export const INKS = { training: "kind8", validation: "kind0", test: "kind2", moved: "kind3" };
export const SHARES = {
  domain: [0, 1],
  format: (/** @type {number} */ share) => percent(share, 0),
};

/** @param {Epoch} epoch @param {Part} part */
export const shareOf = (epoch, part) => (epoch[part]?.right ?? 0) / (epoch[part]?.count ?? 1);

/** @param {number} width */
export const chartHeight = (width) => (width < 380 ? 210 : Math.min(0.8 * width, 350));

/** Words beside a point, in a curve's colour. @param {number[]} at @param {string} words @param {string} ink @returns {Mark} */
export const named =
  ([across, up], words, ink, rise = 10) =>
  ({ x, y, box: [left, , right] }) => {
    const anchor = x(across) > (left + right) / 2 ? "end" : "start";
    const place = {
      x: x(across) + (anchor === "end" ? -6 : 6),
      y: y(up) - rise,
      "text-anchor": anchor,
    };
    return svg(
      "text",
      { class: "value curve-name", style: `fill: var(--${ink})`, ...place },
      words,
    );
  };

/** @param {number} opacity @param {Mark[]} marks @returns {Mark} */
export const faded = (opacity, marks) => (scales) =>
  svg(
    "g",
    { opacity },
    marks.map((mark) => mark(scales)),
  );

/** Most happens early, so the epochs are set out by their square roots. @param {Part[]} parts */
export function curves(parts) {
  const chart = plot("Digits read right, by epoch", {
    height: chartHeight,
    x: {
      label: "epoch (the early ones are stretched)",
      domain: [0, Math.sqrt(EPOCHS)],
      ticks: [0, 5, 20, 60, EPOCHS].map(Math.sqrt),
      format: (root) => String(Math.round(root ** 2)),
    },
    y: { ...SHARES, domain: [0, 1.08], ticks: [0, 0.25, 0.5, 0.75, 1] },
  });
  /** @param {Epoch[]} lines @param {Part} part */
  const path = (lines, part) => lines.map((each) => [Math.sqrt(each.epoch), shareOf(each, part)]);
  return Object.assign(chart, {
    path,
    /** @param {Epoch[]} lines @param {number} at @param {(Mark | false)[]} under */
    draw(lines, at, ...under) {
      const paths = parts.map((part) => path(lines, part));
      const highest = Math.max(...paths.map((points) => points[at][1]));
      const top = paths.findIndex((points) => points[at][1] === highest);
      // The lower name goes under its curve, unless there is more room in the gap.
      const rise = (/** @type {number} */ n) =>
        n === top || highest - paths[n][at][1] > 0.2 ? 12 : -22;
      chart.show([
        ...under,
        faded(
          0.3,
          paths.map((points, n) => line(points, INKS[parts[n]], { width: 1.5 })),
        ),
        ...parts.flatMap((part, n) => [
          line(paths[n].slice(0, at + 1), INKS[part], { width: 3 }),
          dots([paths[n][at]], () => round(INKS[part]), 6.5),
          at > 2 && named(paths[n][at], part, INKS[part], rise(n)),
        ]),
      ]);
    },
  });
}

/** A set's name, with its mark. @param {Part} part @param {string} words */
export function markName(part, words) {
  const mark = html("b");
  const name = html(
    "span",
    { class: "mark-name", style: `color: var(--${INKS[part]})` },
    words,
    mark,
  );
  return Object.assign(name, {
    show: (/** @type {Epoch} */ epoch) => fill(mark, percent(shareOf(epoch, part), 0)),
  });
}

/** A digit over the network's answer. A false label is pinned to it. @param {number[]} counts @param {number} answer @param {number} label */
export function markedDigit(counts, answer, label, truth = label) {
  const outcome = answer === truth ? "matched" : answer === label ? "parroted" : "missed";
  return div(
    outcome,
    pixels().show(asPoint(counts)),
    label !== truth && html("i", { class: "lie" }, label),
    { matched: `${answer} ✓`, parroted: `“${answer}”`, missed: `${answer} ✗` }[outcome],
  );
}

/** The first few digits of a set, each with the network's answer. @param {"training" | "test"} part @param {string} words */
export function wall(part, words) {
  const [tiles, name, note] = [div("wall answer"), markName(part, words), div("hint wall-key")];
  return Object.assign(step(name, tiles, note), {
    /** @param {Epoch} first @param {Epoch} epoch */
    show({ samples }, epoch) {
      if (!samples) return;
      const { counts, labels, true_labels: truths } = samples[part];
      const { answers } = epoch[part];
      const lied = labels.some((label, n) => label !== truths[n]);
      name.show(epoch);
      fill(
        tiles,
        counts.map((each, n) => markedDigit(each, answers[n], labels[n], truths[n])),
      );
      fill(
        note,
        part === "training" && "Under each digit is the network’s guess.",
        lied && [
          div("", html("i", { class: "lie" }, "7"), " a false label that it is taught"),
          div("", html("b", { class: "parroted" }, "“7”"), " it guesses that false label"),
          div("", html("b", { class: "matched" }, "✓"), " it guesses the true digit"),
          div("", html("b", { class: "missed" }, "✗"), " it guesses neither"),
        ],
      );
    },
  });
}
