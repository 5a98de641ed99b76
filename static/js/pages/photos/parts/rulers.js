// The three ways of comparing photographs, each with one name and one colour throughout.

import { legend } from "../../../draw/kinds.js";
import { round } from "../../../draw/marks.js";

export const RULERS = /** @type {const} */ (["colours", "mobilenet", "dinov2"]);
/** @type {Record<string, { name: string, colour: string }>} */
export const LOOKS = {
  colours: { name: "pixels", colour: "kind4" },
  mobilenet: { name: "MobileNet", colour: "kind2" },
  dinov2: { name: "DINOv2", colour: "kind3" },
  small: { name: "from nothing", colour: "kind1" },
};

/** @param {readonly string[]} rulers */
export const rulerLegend = (rulers) =>
  legend(
    rulers.map((ruler) => LOOKS[ruler].name),
    rulers.map((ruler) => round(LOOKS[ruler].colour)),
  );
