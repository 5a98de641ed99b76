// Where the digit's vector lands among those of the test digits.

import { argmax, dot, range } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { kindStyles } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { changeDigit, DIGITS } from "../../state/digit.js";

const STYLES = kindStyles(DIGITS.map(String));
const PLURALS = "zeros ones twos threes fours fives sixes sevens eights nines".split(" ");
const NEAREST = 9;
const CLOSE = 0.99; // the cosine of about eight degrees

/** @param {Answers["sphere"]} supplied */
export function landing({ points, labels }) {
  const globe = sphere("The test digits on a sphere", new Signal([0.6, 0.1]), (example) =>
    changeDigit({ example }),
  );
  const styles = labels.map((label) => STYLES[+label]);
  let faced = "";

  /** Which digits lie round a place, in words. @param {number[]} place */
  function company(place) {
    const cosines = points.map((point) => (point ? dot(point, place) / Math.hypot(...point) : -1));
    const near = range(points.length)
      .sort((a, b) => cosines[b] - cosines[a])
      .slice(0, NEAREST);
    const most = argmax(DIGITS.map((digit) => near.filter((n) => +labels[n] === digit).length));
    const isClose = cosines[near[NEAREST - 1]] > CLOSE;
    return `It lands ${isClose ? "among" : "in the open, nearest"} the ${PLURALS[most]}.`;
  }

  return {
    globe,
    /** Gives the words to go with it. @param {Point} place @param {number[]} picture */
    show(place, picture) {
      globe.show({ points, styles, glyphs: true, chosen: place, picture, steady: true });
      if (place && String(place) !== faced) globe.face(place, 0.85);
      faced = String(place);
      return place ? company(place) : "";
    },
  };
}
