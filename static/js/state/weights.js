// The pretrained networks' weights, which the server fetches the first time that they are needed.

import { send } from "../core/api.js";
import { Signal } from "../core/signals.js";
import { streamLines } from "../core/stream.js";

/** @type {Record<Encoder, string>} */
export const NAMES = {
  colours: "Pixels",
  small: "Small network",
  mobilenet: "MobileNet",
  dinov2: "DINOv2",
  photo: "Both",
};

export const downloading = new Signal(/** @type {Task?} */ (null));
/** Why the server could not have a part's weights. */
export const missing = new Signal(/** @type {{ part: Part, message: string }?} */ (null));

/** @type {Map<Part, Promise<void>>} */
const requests = new Map([["colours", Promise.resolve()]]);

/** Resolves once the server has them. @param {Part} part */
export function needWeights(part) {
  const request = requests.get(part) ?? download(part);
  requests.set(part, request);
  request.catch(() => requests.delete(part));
  return request;
}

/** @param {Part} part */
async function download(part) {
  /** @type {Answers["encoders"]} */
  const { encoders } = await (await send("encoders")).json();
  if (encoders.find(({ name }) => name === part)?.ready) return;
  const words = `Downloading ${NAMES[part]}, which the server needs only once`;
  downloading.set({ words, done: 0, total: 0, unit: "bytes" });
  /** @param {Answers["encoders/download"][]} lines */
  const take = (lines) => {
    const { done, total } = lines[lines.length - 1];
    if (total) downloading.set({ words, done: done ?? 0, total, unit: "bytes" });
  };
  const streaming = streamLines("encoders/download", { encoder: part }, take);
  const last = (await streaming.finally(() => downloading.set(null))).at(-1);
  if (last?.last) return;
  const message = last?.detail ?? "The download broke off before its end.";
  missing.set({ part, message });
  throw new Error(message);
}
