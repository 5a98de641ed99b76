// A challenge: win softmax with a small share.

import { percent } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { judge } from "../../ui/challenge.js";
import { scoreTable } from "./parts/scores.js";

/** @param {Figure} figure */
export default function (figure) {
  const scores = numbers("narrow-win", [0, 0, 0, 2, 0, 0, 0, 0, 0, 0], -3, 3);
  const rows = scoreTable((n, score) => scores.set(scores.value.with(n, score)), 3, 3);
  figure.show(rows);
  figure.follow([scores], ([given]) => {
    const shares = rows.show(given.with(3, 2));
    const wins = shares.every((share, n) => n === 3 || share < shares[3]);
    judge(
      figure,
      wins && shares[3] < 0.2,
      `Three has ${percent(shares[3], 2)} and ${wins ? "wins" : "does not win"}.`,
    );
  });
}
