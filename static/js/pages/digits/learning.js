// A reader that starts from zero and learns one digit at a time.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, percent, whole } from "../../core/numbers.js";
import {
  matching,
  number,
  option,
  pack,
  packWide,
  unpack,
  unpackWide,
} from "../../core/settings.js";
import { dots, line } from "../../draw/marks.js";
import { pixels } from "../../draw/pixels.js";
import { bars, plot } from "../../draw/plot.js";
import { DIGITS, digit, studied } from "../../state/digit.js";
import { button, choice, controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { stencils } from "./parts/stencils.js";

const MOST_OWN = 200;

/** @param {Figure} figure */
export default function (figure) {
  const [shown, label] = [number("learned", 1, 0, 300), option("teach-as", DIGITS, 3)];
  // For each of the learner's own digits: 64 counts, a label, and how many were shown before it.
  const valid = new RegExp(`^([A-Q]{64}[A-J][A-E][\\w-]){0,${MOST_OWN}}$`);
  const own = matching("taught", "", valid);
  const teach = () => {
    const taught =
      own.value + pack([...(digit.value?.counts ?? []), label.value]) + packWide([shown.value]);
    if (valid.test(taught)) own.set(taught);
  };

  const [image, update] = [pixels("The digit just shown"), pixels("The update")];
  const [imageTitle, updateTitle, all] = [html("span"), html("span"), stencils()];
  const errors = plot("Target less probability, for each digit", {
    height: 170,
    x: { label: "digit", names: DIGITS.map(String) },
    y: { label: "target − probability", domain: [-1, 1] },
  });
  const curve = plot("Accuracy as it learns", {
    height: 170,
    x: { label: "supplied digits shown", domain: [0, shown.max] },
    y: { label: "right, of digits never shown", format: (share) => percent(share, 0) },
  });
  const teaching = button("Teach it your digit", teach);
  figure.show(
    controls(
      button("Next digit", () => shown.set(Math.min(shown.value + 1, shown.max))),
      player(figure, "Play", shown, 12),
      slider("Digits shown", shown),
      button("Back to zero", () => {
        shown.set(0);
        own.set("");
      }),
    ),
    div("columns", div("two", panel(imageTitle, image), panel(updateTitle, update)), errors, curve),
    panel("The weights so far. Choose one to see its update.", all),
    controls(teaching, choice("as a", label, DIGITS)),
  );

  figure.follow([digit], ([{ empty }]) => (teaching.disabled = empty));
  const history = figure.follow([], (_, ask) =>
    ask("digits/learn", { examples: shown.max, curve: true, decimals: 0 }),
  );
  const learned = figure.follow([shown, own], async ([examples, taught], ask) => {
    const drawings = (taught.match(/.{67}/g) ?? [])
      .map((text) => {
        const [values, [after]] = [unpack(text), unpackWide(text.slice(65))];
        return { counts: values.slice(0, 64), label: values[64], after };
      })
      .filter(({ after }) => after <= examples);
    return {
      examples,
      own: drawings.length,
      ...(await ask("digits/learn", { examples, drawings, decimals: 4 })),
    };
  });

  figure.follow([learned, history, studied], ([now, past, n]) => {
    const [point, error] = [now.step?.point ?? Array(64).fill(0), now.step?.errors[n] ?? 0];
    image.show(point);
    update.show(
      point.map((ink) => error * ink),
      1,
    );
    fill(imageTitle, now.step ? `Shown: ${now.step.label}` : "Nothing shown");
    fill(updateTitle, `For ${n}: ${fixed(error, 2)} × image`);
    errors.show([now.step && bars(now.step.errors)]);
    all.show(now.weights);
    const share = now.right[0] / now.count;
    curve.show([
      line(
        past.right.map((right, at) => [at, right / now.count]),
        "muted",
      ),
      dots([[now.examples, share]], undefined, 6),
    ]);
    const lessons = `${now.examples} supplied and ${now.own} of your own`;
    figure.say(
      `After ${lessons}, it reads ${whole(now.right[0])} of ${whole(now.count)} other digits (${percent(share)}).`,
    );
  });
}
