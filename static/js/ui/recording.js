// A training, streamed from the server as fast as it goes and played at a pace that can be followed.
import { whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { streamTraining } from "../core/stream.js";
import { controls, slider } from "./controls.js";
import { player } from "./playing.js";

/** What a line holds, by path. @typedef {Omit<Api, "trainings"> & { trainings: Line }} Lines */

/** Streams take turns, so that however many figures are in view, the page holds one. */
let turn = Promise.resolve();

/**
 * Trains again whenever `request` changes. `now` follows the line that `frame` has reached, or the
 * newest if that one has yet to come.
 * @template {"trainings" | "dense/curves" | `${"square" | "dense" | "nearness" | "captions"}/train`} P
 * @template {object} B
 * @param {Figure} figure @param {P} path @param {Signal<B | undefined>} request @param {NumberSetting} frame
 * @param {Signal<boolean>} [live] For a figure that opens on a still: set once it is played or moved.
 */
export function recording(figure, path, request, frame, live) {
  const arrived = new Signal(/** @type {{ body: B, lines: Lines[P][] } | undefined} */ (undefined));
  let current = new AbortController();
  request.watch(() => current.abort());
  /** @type {ReturnType<typeof player> | undefined} */
  let play;

  /** @param {B} body @param {AbortSignal} signal @param {() => void} begun */
  async function read(body, signal, begun) {
    /** @param {unknown[]} given */
    const take = (given) => {
      const lines = /** @type {(Lines[P] & { detail?: string })[]} */ (given);
      const problem = lines.at(-1)?.detail;
      if (problem) throw new Error(problem);
      arrived.set({ body, lines });
      begun();
    };
    const reading = turn.then(() => streamTraining(body, take, signal, path));
    turn = Promise.allSettled([reading]).then(() => {});
    await reading.catch((error) => {
      if (signal.aborted) return begun();
      play?.stop();
      throw error;
    });
  }

  // The job is done at the first line, so the figure is said to be waiting only until it moves.
  const started = figure.follow([request], async ([body]) => {
    current = new AbortController();
    const { signal } = current;
    /** @type {Promise<void>} */
    let reading;
    await new Promise((begun, refused) => {
      reading = read(body, signal, () => begun(null));
      reading.catch(refused);
    });
    // From here on a failure is the figure's. Trying again asks for the whole training afresh.
    figure.attempt(
      () => reading,
      () => request.set(request.value),
    );
    return body;
  });
  started.watch((body) => body && started.calls.push({ path, body, answer: null }));

  // A frame need not be one epoch, so the slider shows the epoch of the line that is drawn.
  let epoch = "0";
  const position = slider("Epoch", frame, () => epoch);
  const now = figure.follow([arrived, frame], ([{ body, lines }, wanted]) => {
    const at = Math.min(wanted, lines.length - 1);
    epoch = whole(lines[at].epoch);
    position.showValue(epoch);
    return { body, lines, at, line: lines[at] };
  });

  const begin = () => live && (!live.value || started.failure) && live.set(true);
  frame.watch((at) => at !== frame.initial && !live?.value && begin());
  const held = () => started.chain().some((job) => job.busy);

  /** Play, and the slider that it moves. @param {number} seconds @param {Child[]} others */
  function playback(seconds, ...others) {
    play = player(figure, live ? "Train" : "Play", frame, seconds, { begin, held });
    return controls(play, position, others);
  }
  return { now, playback };
}
