// Steps laid out by the style sheet, with wires drawn between them wherever they land.

import { div, html } from "../core/dom.js";
import { wired } from "./wired.js";

/** One stage of a calculation: its name, its picture, and what goes below. @param {Child} name @param {Child} body @param {Child[]} below */
export const step = (name, body, ...below) =>
  div(
    "step",
    div("step-name", html("span", {}, name)),
    div("step-body", body),
    div("step-foot", below),
  );

/** An operator that stands between two steps. @param {string} symbol */
export const sign = (symbol) => div("step-sign", symbol);

/** @param {string} layout A class in the style sheet. @param {Child[]} steps */
export const flow = (layout, ...steps) => wired(div("flow", div(`flow-steps ${layout}`, steps)));
