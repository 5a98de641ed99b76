// Where the digit's vector lands among those of the test digits.

import { argmax, range } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { kindStyles } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { changeDigit, DIGITS, source } from "../../state/digit.js";

const STYLES = kindStyles(DIGITS.map(String));
const PLURALS = "zeros ones twos threes fours fives sixes sevens eights nines".split(" ");
const VIEW = [-1.8, 0.95];
const REST = 300; // milliseconds
const FEW = 400;
const NEAREST = 9;
const CLOSE = 0.99; // the cosine of about eight degrees

/** @param {Int8Array} supplied Every x, then every y, z and label. @param {() => boolean} isBelow */
export function landing(supplied, isBelow) {
  const count = supplied.length / 4;
  const labels = [...supplied.subarray(3 * count)];
  const points = labels.map((_, n) => {
    const point = range(3).map((axis) => supplied[axis * count + n]);
    return point.map((along) => along / Math.hypot(...point));
  });
  const globe = sphere("The test digits on a sphere", new Signal(VIEW), (example) =>
    changeDigit({ example }),
  );
  const styles = labels.map((label) => STYLES[label]);
  // A phone has the sphere below the fold, so a small one with fewer digits sits beside the pad.
  const inset = sphere("The same sphere, smaller", new Signal(VIEW));
  const few = { points: points.slice(0, FEW), styles: styles.slice(0, FEW), glyphs: true };
  /** The place that each was last turned to. @type {Map<typeof globe, string>} */
  const faced = new Map();
  let [timer, drawnAt] = [0, -REST];
  source.watch(() => {
    if (faced.size) drawnAt = performance.now();
  });

  /** @param {typeof globe} ball @param {Scene} scene */
  function turnTo(ball, scene) {
    ball.show({ ...scene, steady: true });
    // Near the edge where its wire comes in, so that the wire has few digits to cross.
    const aside = isBelow() ? [0.4, -0.55] : [-0.65, 0.2];
    const place = scene.chosen;
    if (place && String(place) !== faced.get(ball)) {
      // The small one has no wire, and turns only to keep the place in view.
      if (ball === inset) ball.face(place, 0.45);
      else ball.face(place, 0.95, aside);
    }
    faced.set(ball, String(place));
  }

  /** Which digits lie round a place, in words. @param {number[]} place */
  function neighbours(place) {
    const cosines = points.map(([x, y, z]) => x * place[0] + y * place[1] + z * place[2]);
    const least = Float64Array.from(cosines).sort()[points.length - NEAREST];
    const near = [...cosines.keys()].filter((n) => cosines[n] >= least);
    const most = argmax(DIGITS.map((digit) => near.filter((n) => labels[n] === digit).length));
    const isClose = least > CLOSE;
    return `It lands ${isClose ? "among" : "in the open, nearest"} the ${PLURALS[most]}.`;
  }

  return {
    globe,
    inset,
    /** Gives the words to go with it. @param {Point} place @param {number[]} picture */
    show(place, picture) {
      turnTo(inset, { ...few, chosen: place });
      const showAll = () => turnTo(globe, { points, styles, glyphs: true, chosen: place, picture });
      // Painting it would slow a phone's pen, so while it is mostly out of sight it waits for a rest.
      clearTimeout(timer);
      const { top, height } = globe.getBoundingClientRect();
      const waits = performance.now() - drawnAt < REST && top + height / 2 > innerHeight;
      if (waits) timer = setTimeout(showAll, REST);
      else showAll();
      return place ? neighbours(place) : "";
    },
  };
}
