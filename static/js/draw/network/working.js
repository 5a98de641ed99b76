// The arithmetic behind one cell of the network diagram, in pictures and in a sentence.

import { div, html } from "../../core/dom.js";
import { chance, fixed, reach, signed, sum, whole } from "../../core/numbers.js";
import { cells } from "./cells.js";
import { pooledFrom, weightedSum } from "./layers.js";

const MOST_TERMS = 8;
const STRONGEST = 4; // the terms that are drawn, when there are more than that

/** @param {string} caption @param {Child[]} parts */
const term = (caption, ...parts) => div("term", div("", parts), html("span", {}, caption));
/** @param {string} text */
const sign = (text) => html("b", {}, text);
/** @param {number} value @param {number} decimals */
const result = (value, decimals) => html("b", { class: "result" }, fixed(value, decimals));

/**
 * @param {import("./layers.js").Term[]} terms
 * @param {import("./layers.js").Layer} before The layer that they read.
 * @param {number} decimals
 */
function drawTerms(terms, before, decimals) {
  const isPicture = before.kind === "picture";
  const inputLimit = isPicture ? undefined : reach(terms.flatMap(({ inputs }) => inputs));
  const weightLimit = reach(terms.flatMap(({ weights }) => weights));
  if (terms.length === 1) {
    const [{ inputs, weights }] = terms;
    const [products, written] = [inputs.map((input, n) => input * weights[n]), inputs.length <= 9];
    return [
      term(
        isPicture ? "under the filter" : "vector",
        cells(inputs, inputLimit, written, -1, decimals),
      ),
      sign("×"),
      term(isPicture ? "filter" : "weights", cells(weights, weightLimit, written, -1, decimals)),
      sign("="),
      term("products", cells(products, reach(products), written, -1, decimals)),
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
export function working(layers, spot, decimals = 2) {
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
        term(
          "four cells",
          cells(four, limit, true, largest < 0 ? -1 : four.indexOf(largest), decimals),
        ),
        sign("→"),
        term("kept", cells([value], limit, true, -1, decimals)),
      ],
      sentence: [words, result(value, decimals), "."],
    };
  }
  const found = weightedSum(layers, spot);
  if (!found) return null;
  const { terms, total, bias = 0 } = found;
  const count = terms.length * terms[0].inputs.length;
  const from = terms.length > 1 ? `, from all ${terms.length} maps,` : "";
  // Three numbers rounded apart may not add up, so the first takes up the odd hundredth.
  const shown = Number((total + bias).toFixed(2)) - Number(bias.toFixed(2));
  const adding = [
    count > 1 ? `The ${whole(count)} products${from} add up to ` : "The one product is ",
    found.bias !== undefined &&
      `${fixed(shown, 2)}. Adding the bias, a fixed ${fixed(bias, 2)}, makes `,
  ];
  const named = layer.classes?.[spot.cell];
  const ending = layer.activation
    ? [`${fixed(total + bias, 2)}, which ${layer.activation} turns into `, result(value, decimals)]
    : [
        result(value, decimals),
        named && `: the score for ${named.name} (${chance(named.share) || "<1%"})`,
      ];
  const fits = html(
    "b",
    {},
    value > 0 ? "The filter fits here. " : "The filter does not fit here. ",
  );
  const sentence = [layer.kind === "convolution" && fits, adding, ending, "."];
  return { drawing: drawTerms(terms, layers[spot.layer - 1], decimals), sentence };
}

/** The panel for a cell's arithmetic, with the figure's sentence in it. @param {Figure} figure */
export function workingPanel(figure) {
  const terms = div("arithmetic answer");
  terms.ariaHidden = "true";
  return Object.assign(div("working", terms, figure.region("summary")), { terms });
}
