import { sum } from "./numbers.js";

/** Each score's exponential, as a share of them all. @param {number[]} scores */
export function softmax(scores) {
  const powers = scores.map(Math.exp);
  const total = sum(powers);
  return powers.map((power) => power / total);
}
