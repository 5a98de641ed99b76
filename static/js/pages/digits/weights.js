// All 650 stored numbers, and what changing one does.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, range, whole } from "../../core/numbers.js";
import { grid } from "../../draw/grid.js";
import { block, edits, marks, reading, stored, studied, verdict } from "../../state/digit.js";
import { button, controls, rangeInput } from "../../ui/controls.js";
import { digitBars } from "./parts/digit-bars.js";
import { stencils } from "./parts/stencils.js";

const STRONGEST = 3.5; // the weight that is drawn in full colour

/**
 * A slider for one of the studied digit's 65 numbers.
 * @param {string} label
 * @param {() => number} column
 */
function editor(label, column) {
  const input = rangeInput(label, { min: -10, max: 10, step: 0.05 }, (value) => {
    const place = 65 * studied.value + column();
    const pairs = range(edits.value.length / 2).map((n) => edits.value.slice(2 * n, 2 * n + 2));
    edits.set([...pairs.filter(([at]) => at !== place).flat(), place, value]);
  });
  const shown = html("b");
  /** @param {number} value */
  const show = (value) => {
    input.valueAsNumber = value;
    fill(shown, fixed(value));
  };
  return Object.assign(html("label", { class: "slider" }, label, " ", shown, input), { show });
}

/** @param {Figure} figure */
export default function (figure) {
  const [all, chart, title] = [stencils(), digitBars(), html("span")];
  const chosen = grid("The chosen digit’s weights", { cursor: block, hover: false });
  const [weight, bias] = [editor("Outlined weight", () => block.value), editor("Bias", () => 64)];
  const reset = button("Reset the reader", () => edits.set([]));
  figure.show(
    all,
    div(
      "columns",
      div("narrow", panel(title, chosen)),
      div("stack", controls(weight, bias), panel("Your digit", chart), controls(reset)),
    ),
  );

  figure.follow([stored, studied, block], ([{ weights, biases }, n, at]) => {
    all.show(weights, STRONGEST);
    chosen.show(weights[n], {
      limit: 1.3 * STRONGEST,
      text: weights[n].map((value) => fixed(value, 1)),
    });
    fill(title, `The 64 weights for ${n}`);
    weight.show(weights[n][at]);
    bias.show(biases[n]);
  });
  figure.follow([reading], ([read]) => chart.showReading(read));
  figure.follow([reading, marks], ([read, { right, count }]) => {
    const changed = `You have changed ${edits.value.length / 2} of its 650 numbers`;
    figure.say(
      `${verdict(read)} ${changed}, and it reads ${whole(right)} of the ${whole(count)} supplied digits.`,
    );
  });
}
