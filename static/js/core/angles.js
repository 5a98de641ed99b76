// The angle between two vectors.
import { clamp, dot } from "./numbers.js";

/** @param {number[]} a @param {number[]} b */
export const cosineOf = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** @param {number} cosine */
export const degreesOf = (cosine) => (Math.acos(clamp(cosine, -1, 1)) * 180) / Math.PI;
