// The cosines between four lettered pictures.

import { fixed } from "../../../core/numbers.js";
import { matrix } from "../../../ui/table.js";

export const LETTERS = ["A", "B", "C", "D"];

/** @param {Real[][]} cosines @param {number} chosen @param {(cell: number) => void} choose */
export const cosineMatrix = (cosines, chosen, choose) =>
  matrix(
    "Cosine between vectors",
    () => LETTERS,
    chosen,
    choose,
    (row, column) => {
      const cosine = cosines[row][column];
      return {
        text: fixed(cosine),
        label: `cosine of ${LETTERS[row]} and ${LETTERS[column]}`,
        tint: Number(cosine) > 0 ? "positive" : "negative",
        strength: Math.abs(Number(cosine)),
      };
    },
  );
