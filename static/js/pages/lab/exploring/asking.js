// What both kinds of exploring share: the views' place in the address, and asking the server.

import { html } from "../../../core/dom.js";
import { numbers, option } from "../../../core/settings.js";
import { streamLines } from "../../../core/stream.js";
import { MOST_ZOOM, WHOLE_MAP } from "../../../draw/flat-map.js";
import { VIEWS } from "../../../explorer/viewer.js";

export const view = option("view", VIEWS);
export const camera = numbers(
  "map-view",
  WHOLE_MAP,
  -1,
  MOST_ZOOM,
  (at) => at.length === 3 && at[2] >= 1,
);

/** @type {Promise<unknown> | undefined} */
let sheets;

/** The viewer's styles come with it, so that a first visit to the lab need not wait for them. */
export function styled() {
  /** @param {string} name */
  const load = (name) =>
    new Promise((onload, reject) => {
      const href = new URL(`../../../../css/${name}.css`, import.meta.url);
      const onerror = () => {
        sheets = undefined;
        reject(new Error("The server could not be reached."));
      };
      document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets ??= Promise.all(["flat-map", "explorer", "lab-explore"].map(load));
  return sheets;
}

/**
 * Hands on each line as it comes, and fails if they stop before the last.
 * @param {string} query @param {FormData} form @param {AbortSignal} signal
 * @param {(line: ExploredLine) => void} take
 */
export async function explore(query, form, signal, take) {
  let taken = 0;
  /** @param {ExploredLine[]} lines */
  function takeNew(lines) {
    for (const line of lines.slice(taken)) {
      if (line.detail) throw new Error(line.detail);
      take(line);
    }
    taken = lines.length;
  }
  const lines = await streamLines(`explorations${query}`, form, takeNew, signal);
  if (!lines.at(-1)?.last) throw new Error("The server’s answer broke off before its end.");
}
