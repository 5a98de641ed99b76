// The dot products that answer a camera frame in the page, so that its request is only its JPEG.

import { sum } from "../../../core/numbers.js";
import { softmax } from "../../../core/softmax.js";
import { bytesOf } from "../collection/pictures.js";

/** @type {Record<Frozen, Part[]>} */
export const PARTS = {
  colours: ["colours"],
  mobilenet: ["mobilenet"],
  dinov2: ["dinov2"],
  photo: ["mobilenet", "dinov2"],
};
const NEAREST = 4;

/** A plain loop, as a frame is compared with thousands of long vectors. @param {Vector} a @param {Vector} b */
export function dot(a, b) {
  let total = 0;
  for (let n = 0; n < a.length; n++) total += a[n] * b[n];
  return total;
}

/** At length 1, unless it is all zeros. @param {Vector} vector */
export function unit(vector) {
  const scaled = new Float32Array(vector);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let n = 0; n < scaled.length; n++) scaled[n] /= length;
  return scaled;
}

/** @type {WeakMap<Packed, Partial<Record<Frozen, Float32Array>>>} */
const unpacked = new WeakMap();

/** The parts' unit vectors, joined. @param {Packed} packed @param {Frozen} encoder */
export function vectorOf(packed, encoder) {
  const known = unpacked.get(packed) ?? {};
  unpacked.set(packed, known);
  known[encoder] ??= joined(PARTS[encoder].map((part) => bytesOf(packed[part] ?? "")));
  return known[encoder];
}

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Float32Array(sum(parts.map(({ length }) => length)));
  let start = 0;
  for (const { buffer, length } of parts) {
    whole.set(unit(new Int8Array(buffer)), start);
    start += length;
  }
  return unit(whole);
}

/** @param {Packed | undefined} packed @param {Frozen} encoder */
export const covers = (packed, encoder) => PARTS[encoder].every((part) => packed?.[part]);

/** @param {{ centre: number[], axes: number[][] }} sphere @param {Vector} direction @returns {Point} */
export function placeOn({ centre, axes }, direction) {
  const along = axes.map((axis) => dot(axis, direction) - dot(axis, centre));
  const length = Math.hypot(...along);
  return length > 1e-6 && dot(direction, direction) ? along.map((value) => value / length) : null;
}

/** @param {ReaderFile} file @param {Vector} direction */
export function classify({ weights, biases, familiar }, direction) {
  const scores = weights.map((row, n) => dot(row, direction) + biases[n]);
  return {
    shares: softmax(scores),
    unlike: familiar.vectors.every((known, n) => dot(known, direction) < familiar.least[n]),
  };
}

/** Nearest first. @param {Vector[]} directions @param {Vector} direction @param {number} itself */
export const nearestTo = (directions, direction, itself) =>
  directions
    .map((other, index) => ({ index, cosine: dot(other, direction) }))
    .filter(({ index, cosine }) => index !== itself && cosine)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, NEAREST);
