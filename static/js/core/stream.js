// Reading an answer, such as a training, a line at a time as it happens.

import { noteCutOff, send } from "./api.js";

const TRIES = 3;

/**
 * Calls `take` with all the lines so far, as they arrive. The last has `last`, unless it broke off.
 * @template L
 * @param {string} path @param {object} body @param {(lines: L[]) => unknown} take
 * @param {AbortSignal} [signal]
 */
export async function streamLines(path, body, take, signal) {
  const response = await send(path, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  /** @type {L[]} */
  let lines = [];
  let rest = "";
  for (;;) {
    const text = (await reader?.read().catch(() => noteCutOff(signal)))?.value;
    signal?.throwIfAborted();
    if (text === undefined) return lines;
    const parts = (rest + text).split("\n");
    rest = parts.pop() ?? "";
    if (!parts.length) continue;
    lines = [...lines, ...parts.map((part) => JSON.parse(part))];
    await take(lines);
  }
}

/**
 * A training that breaks off, because its server stopped, is started again: another replica will
 * train the same network.
 * @param {object} body @param {(lines: Line[]) => void} take @param {AbortSignal} [signal]
 */
export async function streamTraining(body, take, signal, path = "trainings") {
  for (let tries = 1; tries <= TRIES; tries++) {
    const lines = await streamLines(path, body, take, signal);
    if (lines.at(-1)?.last) return lines;
  }
  throw new Error("The training broke off before its end.");
}

/**
 * A line's dots, then those of any pictures sent. A vector with no place comes as three nulls.
 * @param {{ points: Real[][], placed?: Real[][] }} line
 */
export const pointsOf = (line) =>
  /** @type {Point[]} */ (
    [...line.points, ...(line.placed ?? [])].map((point) => (point[0] === null ? null : point))
  );
