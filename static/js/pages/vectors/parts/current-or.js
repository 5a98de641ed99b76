// For figures whose point the current picture would not make until the learner has chosen one.

import { flag } from "../../../core/settings.js";
import { job } from "../../../core/signals.js";
import { experiment } from "../../../state/current-network.js";
import { current, supplied } from "../../../state/picture.js";

const { setting } = current;
/** Whether the picture that the setting starts as was chosen, which the setting cannot tell. */
const choseDefault = flag("default-picture");
let last = setting.value;
setting.watch((which) => {
  if (which !== last) choseDefault.set(which === setting.initial);
  last = which;
});

/** @param {Slot} which */
function choose(which) {
  setting.set(which);
  choseDefault.set(which === setting.initial);
}

/**
 * The current picture, once the learner has chosen any. Until then, one that suits the figure.
 * @param {Signal<number | null | undefined>} example Its number, or null if there is none.
 */
export function currentOr(example) {
  const chosen = job(
    [experiment, current.chosen, choseDefault, example],
    ([about, now, isChosen, index]) =>
      isChosen || setting.value !== setting.initial || index === null
        ? now
        : supplied(about, index),
  );
  return { setting, chosen, choose };
}
