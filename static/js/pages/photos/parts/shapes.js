// The test shapes and the rings, on a sphere.

import { range } from "../../../core/numbers.js";
import { kindStyles, SHAPES } from "../../../draw/kinds.js";
import { pictureSource } from "../../../ui/thumbnails.js";

export const [COUNT, RINGS] = [240, 60];
export const TAUGHT = SHAPES.slice(0, -1); // all but the rings
export const STYLES = kindStyles(SHAPES, TAUGHT.length);
// The test pictures go through the four kinds in turn, and the rings follow them.
export const styles = range(COUNT + RINGS).map((n) => STYLES[n < COUNT ? n % 4 : 4]);

export const shapePixels = pictureSource({}, (n) =>
  n < COUNT ? `held-out/${n}` : `rings/${n - COUNT}`,
);

/** The recipes that the page gave the figure. @param {Figure} figure @returns {Recipe[]} */
export const recipesOf = (figure) => JSON.parse(String(figure.dataset.recipes));
