// A training that opens on its stored result, and runs for real once it is played or changed.

import { Signal } from "../../../core/signals.js";
import { recording } from "../../../ui/recording.js";

/**
 * @template {"nearness/train" | "captions/train"} P
 * @template {object} B
 * @param {Figure} figure @param {P} path @param {Signal<B | undefined>} wanted
 * @param {NumberSetting} frame It starts at its end.
 */
export function replay(figure, path, wanted, frame) {
  const live = new Signal(false);
  let asked = 0;
  const request = figure.follow([wanted, live], ([body, played]) => ({
    ...body,
    final: !(asked++ || played),
    decimals: 3,
  }));
  return recording(figure, path, request, frame, live);
}
