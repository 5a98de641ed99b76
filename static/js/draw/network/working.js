// The arithmetic behind one cell of the network diagram, in pictures and in a sentence.

import { div, html } from "../../core/dom.js";
import { fixed, reach, sum, whole } from "../../core/numbers.js";
import { chance } from "./columns.js";
import { pooledFrom, weightedSum } from "./layers.js";

const MOST_TERMS = 8;
const STRONGEST = 4; // the terms that are drawn, when there are more than that

/**
 * Numbers as coloured cells. Without a `limit` they are brightnesses.
 * @param {number[]} values @param {number | undefined} limit @param {boolean} written
 */
function cells(values, limit, written, marked = -1) {
  const side = Math.sqrt(values.length);
  const across = side % 1 ? Math.min(values.length, 16) : side;
  const each = values.map((value, n) => {
    const tone = limit ? (value < 0 ? "below" : "above") : value > 0.46 ? "light" : "dark";
    const style = `--size: ${Math.min(Math.abs(value) / (limit ?? 1), 1).toFixed(2)}`;
    const classes = n === marked ? `${tone} marked` : tone;
    return html("span", { class: classes, style }, written && fixed(value, 2));
  });
  const attributes = { class: written ? "cells written" : "cells", style: `--across: ${across}` };
  return html("div", attributes, each);
}

/** @param {string} caption @param {Child[]} parts */
const term = (caption, ...parts) => div("term", div("", parts), html("span", {}, caption));
/** @param {string} text */
const sign = (text) => html("b", {}, text);
/** @param {number} value */
const result = (value) => html("b", { class: "result" }, fixed(value, 2));
/** @param {number} value */
const signed = (value) => (value <= -0.005 ? "" : "+") + fixed(value, 2);

/**
 * @param {import("./layers.js").Term[]} terms
 * @param {import("./layers.js").Layer} before The layer that they read.
 */
function drawTerms(terms, before) {
  const isPicture = before.kind === "picture";
  const inputLimit = isPicture ? undefined : reach(terms.flatMap(({ inputs }) => inputs));
  const weightLimit = reach(terms.flatMap(({ weights }) => weights));
  if (terms.length === 1) {
    const [{ inputs, weights }] = terms;
    const [products, written] = [inputs.map((input, n) => input * weights[n]), inputs.length <= 9];
    return [
      term(isPicture ? "under the filter" : "vector", cells(inputs, inputLimit, written)),
      sign("×"),
      term(isPicture ? "filter" : "weights", cells(weights, weightLimit, written)),
      sign("="),
      term("products", cells(products, reach(products), written)),
    ];
  }
  const ranked = terms.toSorted((a, b) => Math.abs(b.total) - Math.abs(a.total));
  const [drawn, rest] =
    terms.length > MOST_TERMS ? [ranked.slice(0, STRONGEST), ranked.slice(STRONGEST)] : [terms, []];
  return [
    drawn.map(({ inputs, weights, total }) =>
      term(
        signed(total),
        cells(inputs, inputLimit, false),
        "×",
        cells(weights, weightLimit, false),
      ),
    ),
    rest.length > 0 && term(signed(sum(rest.map(({ total }) => total))), `${rest.length} more`),
  ];
}

/**
 * Null until all that the spot reads has come.
 * @param {import("./layers.js").Layer[]} layers @param {import("./layers.js").Spot} spot
 * @returns {{ drawing: Child, sentence: Child[] }?}
 */
export function working(layers, spot) {
  const layer = layers[spot.layer];
  const value = layer.maps[spot.map][spot.cell];
  if (layer.kind === "pooling") {
    const four = pooledFrom(layers, spot);
    const limit = reach(layers[spot.layer - 1].maps[spot.map]);
    const largest = Math.max(...four);
    const words =
      largest < 0
        ? "All four are below zero, and ReLU turns anything below zero into "
        : "Pooling keeps only the largest of these four: ";
    return {
      drawing: [
        term("four cells", cells(four, limit, true, largest < 0 ? -1 : four.indexOf(largest))),
        sign("→"),
        term("kept", cells([value], limit, true)),
      ],
      sentence: [words, result(value), "."],
    };
  }
  const found = weightedSum(layers, spot);
  if (!found) return null;
  const { terms, total, bias } = found;
  const count = whole(terms.length * terms[0].inputs.length);
  const from = terms.length > 1 ? `, from all ${terms.length} maps,` : "";
  // Three numbers rounded apart may not add up, so the first takes up the odd hundredth.
  const shown = Number((total + bias).toFixed(2)) - Number(bias.toFixed(2));
  const adding = `The ${count} products${from} add up to ${fixed(shown, 2)}. Adding the bias, a fixed ${fixed(bias, 2)}, makes `;
  const named = layer.classes?.[spot.cell];
  const ending = layer.activation
    ? [`${fixed(total + bias, 2)}, which ${layer.activation} turns into `, result(value)]
    : [result(value), named && `: the score for ${named.name} (${chance(named.share) || "<1%"})`];
  const fits = html(
    "b",
    {},
    value > 0 ? "The filter fits here. " : "The filter does not fit here. ",
  );
  const sentence = [layer.kind === "convolution" && fits, adding, ending, "."];
  return { drawing: drawTerms(terms, layers[spot.layer - 1]), sentence };
}
