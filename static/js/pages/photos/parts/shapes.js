// The test shapes and the rings, on a sphere.

import { range } from "../../../core/numbers.js";
import { kindStyles } from "../../../draw/kinds.js";
import { pictureSource } from "../../../ui/gallery.js";

export const [COUNT, RINGS] = [240, 60];
export const KINDS = ["cross", "square", "disc", "bar", "ring"];
export const STYLES = kindStyles(KINDS, 4);
// The test pictures go through the four kinds in turn, and the rings follow them.
export const styles = range(COUNT + RINGS).map((n) => STYLES[n < COUNT ? n % 4 : 4]);

export const shapePixels = pictureSource({}, (n) =>
  n < COUNT ? `held-out/${n}` : `rings/${n - COUNT}`,
);

/** A vector with no place comes as three nulls. @param {Real[][]} points */
export const placed = (points, count = points.length) =>
  /** @type {Point[]} */ (points.slice(0, count).map((at) => (at[0] === null ? null : at)));

/** The recipes that the page gave the figure. @param {Figure} figure @returns {Recipe[]} */
export const recipesOf = (figure) => JSON.parse(String(figure.dataset.recipes));
