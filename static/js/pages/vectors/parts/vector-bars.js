// A vector as bars either side of zero, and the name that the network gives it.

import { html } from "../../../core/dom.js";
import { roughly } from "../../../core/numbers.js";

/** With `classes` "column" the bars lie one above another. @param {string} label */
export function vectorBars(label, classes = "") {
  const element = html("div", {
    class: `vector answer ${classes}`,
    role: "img",
    "aria-label": label,
  });
  /** The bars are kept from one vector to the next, so that they glide. @param {number[]} vector */
  function show(vector, limit = 1) {
    if (element.children.length !== vector.length)
      element.replaceChildren(...vector.map(() => html("i")));
    element.querySelectorAll("i").forEach((bar, n) => {
      bar.style.setProperty("--value", String(vector[n] / limit));
      bar.classList.toggle("minus", vector[n] < 0);
    });
    return element;
  }
  return Object.assign(element, { show, bars: () => [...element.children] });
}

/** A probability as a person would say it, and never as a certainty. @param {number} share */
export const sure = (share) => roughly(share).replace(">", "over ");

/** The name given to one picture, with its probability. @param {Answers["vectors"]} answer */
export const naming = ({ named, probabilities }) =>
  `“${named[0]}” (${sure(Math.max(...probabilities[0]))} sure)`;
