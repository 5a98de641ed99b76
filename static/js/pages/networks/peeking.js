// The best of many networks on one small test was partly lucky, so that mark flatters it.

import { div, fill, html } from "../../core/dom.js";
import { argmax, percent, range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { tag } from "../../draw/kinds.js";
import { dots, line, ringed, round, rule } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { plot } from "../../draw/plot.js";
import { button, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { examplePixels } from "../../ui/thumbnails.js";
import { chartHeight, faded, SHARES } from "./parts/curves.js";

/** @param {Figure} figure */
export default function (figure) {
  const [tried, seed] = [number("tried", 1, 1, 40), number("quiz", 0, 0, 999)];
  const quiz = div("wall answer");
  const chart = plot("Each network’s mark on the quiz, and on fresh digits", {
    height: chartHeight,
    x: { label: "networks, in the order tried", domain: [0, tried.max + 1] },
    y: { ...SHARES },
  });
  const styles = [round("kind1"), round("kind2", true)];
  const key = div("legend", tag("on the quiz", styles[0]), tag("on fresh digits", styles[1]));
  const another = button("Another quiz", () => seed.set((seed.value + 1) % (seed.max + 1)));
  const verdict = html("span", { class: "answer" });
  const name = html("span", { style: "color: var(--kind1)" }, "the quiz");
  figure.show(
    controls(player(figure, "Play", tried, 5), slider("Networks tried", tried), another),
    flow("quizzing", step(name, quiz), step(verdict, chart, key)),
  );

  const contest = figure.follow([seed], async ([drawn], ask) => {
    const found = await ask("dense/contest", { seed: drawn });
    const pictures = await examplePixels(found.quiz);
    fill(
      quiz,
      pictures.map((picture) => pixels().show(picture)),
    );
    return found;
  });
  figure.follow([contest, tried], ([found, count]) => {
    const onQuiz = found.quiz_right.map((right, n) => [n + 1, right / found.quiz.length]);
    const onFresh = found.fresh_right.map((right, n) => [n + 1, right / found.fresh_count]);
    const best = argmax(found.quiz_right.slice(0, count));
    const [claimed, real] = [onQuiz[best], onFresh[best]];
    const size = chart.clientWidth < 500 ? 3.5 : 5.5;
    const lowest = Math.min(...[...onQuiz, ...onFresh].map(([, share]) => share));
    chart.show(
      [
        faded(0.3, [dots(onQuiz.slice(count), () => round("edge"), size)]),
        faded(0.55, [
          ...range(count).map((n) => line([onQuiz[n], onFresh[n]], "edge", { width: 1 })),
          dots(onFresh.slice(0, count), () => styles[1], 0.8 * size),
          dots(onQuiz.slice(0, count), () => styles[0], size),
        ]),
        rule("x", best + 1, "", "focus"),
        line([claimed, real], "focus", { width: 3 }),
        dots([real], () => round("kind2"), 7),
        dots([claimed], () => styles[0], 7),
        ringed(claimed, 13),
      ],
      { y: { domain: [Math.floor(10 * lowest - 0.5) / 10, 1.05] } },
    );
    /** @param {string} words @param {number[]} mark @param {string} ink */
    const said = (words, [, share], ink) =>
      html(
        "span",
        { class: "mark-name", style: `color: var(--${ink})` },
        words,
        html("b", {}, percent(share, 0)),
      );
    fill(
      verdict,
      said("the winner scores", claimed, "kind1"),
      " ",
      said("and on fresh digits", real, "kind2"),
    );
    figure.data = { ...found, tried: count, best };
    figure.say(
      count > 1 ? `The best of ${count} networks` : "The first network",
      ` scores ${percent(claimed[1], 0)} on the quiz, and ${percent(real[1], 0)} on ${found.fresh_count} fresh digits.`,
    );
  });
}
