// The sphere before it has any pictures: what the lab is for, and the quickest way in.

import { div, html, svg } from "../../../core/dom.js";
import { button, fileButton } from "../../../ui/controls.js";
import { tinted } from "./thumb.js";

/** The middle of each huddle of empty frames, in hundredths of the sphere. */
const HUDDLES = { kind0: [33, 22], kind1: [69, 24], kind3: [51, 83] };
const FRAMES = [
  [0, 0, 7.5],
  [-7.6, 2, 6],
  [7.4, 1.6, 5.6],
  [3.4, -6.8, 4.8],
  [-3.6, -6.6, 4.2],
  [12.6, -2.8, 3.2],
  [-9.4, -3.6, 3],
];

/** @param {[string, number[]]} huddle @param {number} n */
const frames = ([colour, [left, top]], n) =>
  FRAMES.map(([x, y, side]) =>
    svg("rect", {
      x: left + (n % 2 ? -x : x) - side / 2,
      y: top + (top > 50 ? -y : y) - side / 2,
      ...{ width: side, height: side, rx: 0.28 * side, opacity: side / 9 },
      style: tinted({ colour }),
    }),
  );

export const PURPOSE = "Teach a network to tell your pictures apart";

/** @param {Figure} figure */
export function examplesButton(figure) {
  const add = async () => (await import("../collection/adding.js")).addSupplied();
  return button("Try example photographs", () => figure.attempt(add), { class: "primary" });
}

/** @param {Figure} figure */
export function invitation(figure) {
  /** @param {File[]} files */
  const explore = (files) =>
    figure.attempt(async () => (await import("../exploring/vectors.js")).chooseVectors(files));
  return div(
    "invitation",
    svg(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      Object.entries(HUDDLES).map(frames),
    ),
    html("b", {}, PURPOSE),
    html("p", {}, "Similar pictures land close together."),
    examplesButton(figure),
    div("ways", fileButton("Explore a file of vectors", { multiple: "" }, explore)),
  );
}
