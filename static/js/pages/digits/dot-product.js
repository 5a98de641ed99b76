// Image × weights = products, which pile up into a score.

import { div, fill, html, svg } from "../../core/dom.js";
import { argmax, fixed, range, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { flow, sign, step } from "../../draw/flow.js";
import { plot } from "../../draw/plot.js";
import { view } from "../../draw/turning.js";
import { block, reading, stored, studied } from "../../state/digit.js";
import { chosenOr, digitChoice, pointing } from "../../state/pointing.js";
import { yourDigit } from "../../state/your-digit.js";
import { controls, slider } from "../../ui/controls.js";
import { player } from "../../ui/playing.js";
import { barField } from "./parts/bar-field.js";
import { asShown } from "./parts/rounding.js";

const UNIT = 0.38; // one scale for all three grids, so that their heights can be compared
const MULTIPLYING = 25; // steps of the slider, before the 65 of adding

/** One slider's worth of both settings: first multiply, then add. @param {NumberSetting} multiplied @param {NumberSetting} added */
function timeline(multiplied, added) {
  const time = Object.assign(new Signal(0), { min: 0, max: MULTIPLYING + added.max, step: 1 });
  const publish = time.set.bind(time);
  const follow = () =>
    publish(
      multiplied.value < 1 ? Math.round(multiplied.value * MULTIPLYING) : MULTIPLYING + added.value,
    );
  time.set = (now) => {
    multiplied.set(Math.min(now / MULTIPLYING, 1));
    added.set(Math.max(now - MULTIPLYING, 0));
  };
  for (const setting of [multiplied, added]) setting.watch(follow);
  return /** @type {NumberSetting} */ (time);
}

/** @param {number} time */
function stageOf(time) {
  if (time <= MULTIPLYING) return time ? "multiplying" : "ready";
  return time > MULTIPLYING + 64 ? "done" : `${time - MULTIPLYING} added`;
}

/**
 * The positive terms stacked up, the negative ones hung from their top, and what is left.
 * @param {number[]} terms @param {number} lit @returns {Mark}
 */
const piles =
  (terms, lit) =>
  ({ x, y }) => {
    const gain = sum(terms.filter((term) => term > 0));
    const total = sum(terms);
    /** @param {number} column @param {number} from @param {number} to @param {string} colour */
    const slab = (column, from, to, colour) =>
      svg("path", {
        d: `M${x(column - 0.36)} ${y(from)}H${x(column + 0.36)}V${y(to)}H${x(column - 0.36)}z`,
        fill: `var(--${colour})`,
        stroke: "var(--card)",
        "stroke-width": 0.6,
      });
    const ends = [0, gain];
    const slabs = terms.map((term, n) => {
      const column = term > 0 ? 0 : 1;
      ends[column] += term;
      return (
        term !== 0 &&
        slab(
          column,
          ends[column] - term,
          ends[column],
          n === lit ? "focus" : column ? "negative" : "positive",
        )
      );
    });
    const labels = [
      [gain, gain],
      [asShown(total, 1) - asShown(gain, 1), gain],
      [total, Math.max(total, 0)],
    ].map(([value, top], column) =>
      svg("text", { class: "value pile", x: x(column), y: y(top) - 7 }, fixed(value, 1)),
    );
    const guides = `M${x(-0.5)} ${y(0)}H${x(2.5)}M${x(1.36)} ${y(total)}H${x(1.64)}`;
    return [
      svg("path", { d: guides, stroke: "var(--edge)" }),
      slabs,
      slab(2, 0, total, "ink"),
      labels,
    ];
  };

/** @param {Figure} figure */
export default function (figure) {
  const [angles, pointer] = [view("bars-view", [0.2, 0.8]), pointing(block)];
  const [multiplied, added] = [number("multiplied", 1, 0, 1, 0.01), number("added", 65, 0, 65)];
  const time = timeline(multiplied, added);
  const fields = ["image", "weights", "products"].map((name, n) =>
    barField(`The ${name} as bars`, angles, UNIT, pointer, n > 0),
  );
  const factors = range(3).map(() => div("worked"));
  const [weightsName, productsName] = [html("span"), html("span")];
  const chart = plot("The products, piled up", {
    height: (width) => width,
    x: { names: ["for", "against", "score"] },
    y: { ticks: [] },
  });
  const digits = digitChoice("Score for", studied);
  figure.show(
    flow(
      "multiplying-out",
      step(yourDigit(figure), fields[0], factors[0]),
      sign("×"),
      step(weightsName, fields[1], factors[1]),
      sign("="),
      step(productsName, fields[2], factors[2]),
      sign("→"),
      step("added up, with the bias", chart),
    ),
    controls(player(figure, "Multiply, then add", time, 7), slider("Step:", time, stageOf), digits),
  );

  figure.follow([reading, stored, studied, time, pointer], ([read, reader, chosen, , pointed]) => {
    const [n, share] = [chosenOr(chosen, read.digit), multiplied.value];
    const count = share < 1 ? 0 : added.value;
    const [weights, bias] = [reader.weights[n], reader.biases[n]];
    const products = weights.map((weight, at) => weight * read.point[at]);
    const terms = [...products, bias];
    const lit = count > 0 && count <= 64 ? count - 1 : chosenOr(pointed, argmax(products));
    fields[0].show(read.point, lit);
    fields[1].show(weights, lit);
    fields[2].show(
      weights.map((weight, at) => weight + share * (products[at] - weight)),
      lit,
      count || 64,
    );
    const [ink, weight] = [read.point[lit], weights[lit]].map((value) => asShown(value, 2));
    const working = [fixed(ink, 2), `× ${fixed(weight, 2)}`, `= ${fixed(ink * weight, 2)}`];
    for (const [k, words] of working.entries()) fill(factors[k], words);
    fill(weightsName, `the weights for ${n}`);
    fill(productsName, share < 1 ? "about to be products" : "64 products");
    digits.show(n);
    const highest = sum(terms.filter((term) => term > 0));
    chart.show([piles(terms.slice(0, count), lit)], {
      y: { domain: [Math.min(sum(terms), 0), 1.15 * highest + 0.1] },
    });
    figure.data = { image: read.point, weights, bias, products, score: sum(terms) };
    if (count > 64) {
      figure.say(
        `With all 64 products and the bias added, the score for ${n} is ${fixed(sum(terms), 1)}.`,
      );
    } else {
      figure.say(
        `The yellow block gives ${working.join(" ")}. The total so far is about ${fixed(sum(terms.slice(0, count)), 1)}.`,
      );
    }
  });
}
