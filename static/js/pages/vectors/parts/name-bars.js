// The probability that the network gives to each name.
import { argmax, roughly } from "../../../core/numbers.js";
import { kindStyles, tag } from "../../../draw/kinds.js";
import { barList } from "../../../ui/bars.js";

/** @param {(kind: string) => boolean} [isGoal] Marks 90% on its bar. */
export function nameBars(isGoal) {
  const list = barList("inline");

  /** Gives back the winning bar and its colour, for wires. @param {Answers["vectors"]} answer */
  function showNames({ kinds, probabilities: [shares] }) {
    const [styles, best] = [kindStyles(kinds), argmax(shares)];
    list.show(
      kinds.map((kind, n) => ({
        label: tag(kind, styles[n]),
        share: shares[n],
        value: roughly(shares[n]),
        colour: styles[n].colour,
        chosen: n === best,
      })),
    );
    for (const [n, kind] of kinds.entries()) {
      list.children[n].classList.toggle("goal", Boolean(isGoal?.(kind)));
    }
    return { winner: list.children[best], colour: styles[best].colour };
  }
  return Object.assign(list, { showNames });
}
