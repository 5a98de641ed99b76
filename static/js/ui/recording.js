// A training, streamed from the server as fast as it goes and played at a pace that can be followed.

import { whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { streamLines } from "../core/stream.js";
import { controls, slider } from "./controls.js";
import { player } from "./playing.js";

/** Streams take turns, so that however many figures are in view, the page holds one. */
let turn = Promise.resolve();

/**
 * Trains again whenever `request` changes. `now` follows the line that `frame` has reached, or the
 * newest if that one has yet to come.
 * @template {"square/train" | "dense/train" | "dense/curves" | "nearness/train" | "captions/train"} P
 * @template {object} B
 * @param {Figure} figure @param {P} path @param {Signal<B | undefined>} request @param {NumberSetting} frame
 */
export function recording(figure, path, request, frame) {
  const arrived = new Signal(/** @type {{ body: B, lines: Api[P][] } | undefined} */ (undefined));
  let current = new AbortController();
  request.watch(() => current.abort());

  /** @param {B} body @param {AbortSignal} signal @param {() => void} begun */
  async function read(body, signal, begun) {
    /** @param {(Api[P] & { detail?: string })[]} lines */
    const take = (lines) => {
      const problem = lines.at(-1)?.detail;
      if (problem) throw new Error(problem);
      arrived.set({ body, lines });
      begun();
    };
    const reading = turn.then(() => streamLines(path, body, take, signal));
    turn = reading.then(begun, begun);
    try {
      if (!(await reading).at(-1)?.last) throw new Error("The training broke off before its end.");
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  // The job is done at the first line, so the figure is said to be waiting only until it moves.
  const started = figure.follow([request], async ([body]) => {
    current = new AbortController();
    const { signal } = current;
    await new Promise((begun) => figure.attempt(() => read(body, signal, () => begun(null))));
    return body;
  });
  started.watch((body) => body && started.calls.push({ path, body, answer: null }));

  const position = slider("Epoch", frame, () => "");
  const now = figure.follow([arrived, frame], ([{ body, lines }, wanted]) => {
    const at = Math.min(wanted, lines.length - 1);
    const [shown, input] = [position.querySelector("b"), position.querySelector("input")];
    if (shown && input) shown.textContent = input.ariaValueText = whole(lines[at].epoch);
    return { body, lines, at, line: lines[at] };
  });
  /** Play, and the slider that it moves. @param {number} seconds @param {Child[]} others */
  const playback = (seconds, ...others) =>
    controls(player(figure, "Play", frame, seconds), position, others);
  return { now, position, playback };
}
