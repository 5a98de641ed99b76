// Having the server read files of any number and size into small pictures.

import { ask } from "../../../core/api.js";
import { streamLines } from "../../../core/stream.js";
import { byKind } from "./pictures.js";

// Well inside the server's limits on one form, and small enough that Stop loses little.
const [BATCH_FILES, BATCH_BYTES] = [500, 24e6];
const GOLDEN = 0.618034;
const LARGEST_FILE = 250 * 2 ** 20;
const TOO_LARGE = "The file is larger than 250 MB. If it is a zip, unpack it and drop the folder.";

/** @typedef {Required<Answers["imports"]>} ImportLine */

/** Files from different folders may come with the same name, so repeats are numbered. @param {Found[]} files */
function distinct(files) {
  const taken = new Set();
  return files.map(({ path: given, file }) => {
    let path = given;
    for (let n = 2; taken.has(path); n++) path = given.replace(/(\.[^./]*)?$/, ` (${n})$1`);
    taken.add(path);
    return { path, file };
  });
}

/** What has been read so far. Pictures are by path, and have no kinds yet. */
export class Import {
  /** @type {Map<string, Incoming>} */
  pictures = new Map();
  /** The first line of each batch. @type {ImportLine[]} */
  openings = [];

  /** @param {Found[]} files */
  constructor(files) {
    this.skipped = files
      .filter(({ file }) => file.size > LARGEST_FILE)
      .map(({ path }) => ({ name: path, reason: TOO_LARGE }));
    this.batches = batches(distinct(files.filter(({ file }) => file.size <= LARGEST_FILE)));
    /** A zip counts as one until the server has looked inside. */
    this.total = files.length - this.skipped.length;
    this.done = 0;
  }

  /**
   * Two batches at a time, so that one is read while the other is sent. A failure ends both.
   * @param {AbortController} stopping @param {() => unknown} progress
   */
  async run(stopping = new AbortController(), progress = () => {}) {
    const waiting = [...this.batches];
    const work = async () => {
      for (let batch = waiting.shift(); batch; batch = waiting.shift())
        await this.#read(batch, stopping.signal, progress);
    };
    await Promise.all([work(), work()].map((each) => each.catch((why) => stopping.abort(why))));
    stopping.signal.throwIfAborted();
    return this;
  }

  /** @param {Found[]} batch @param {AbortSignal} signal @param {() => unknown} progress */
  async #read(batch, signal, progress) {
    const form = new FormData();
    for (const { path, file } of batch) form.append("file", file, path);
    let taken = 0;
    /** @param {ImportLine[]} lines */
    const take = (lines) => {
      for (const line of lines.slice(taken)) {
        this.skipped.push(...(line.skipped ?? []));
        if (line.layout) {
          this.openings.push(line);
          this.total += line.paths.length - batch.length;
        } else if (line.paths) this.#take(line);
      }
      taken = lines.length;
      return progress();
    };
    const last = (await streamLines("imports", form, take, signal)).at(-1);
    if (!last?.last) throw new Error(last?.detail ?? "The reading broke off before its end.");
  }

  /** @param {ImportLine} line */
  #take({ paths, images, greys, suits, vectors, skipped }) {
    this.done += paths.length + skipped.length;
    for (const [n, name] of paths.entries()) {
      const pixels = { image: images[n], grey: greys[n], suits: suits[n] };
      const about = { name, kind: "", split: null, recording: null };
      this.pictures.set(name, { ...about, ...pixels, vectors: { colours: vectors.colours?.[n] } });
    }
  }

  /** With the kinds that their folders, names or tables give. @returns {Promise<Batch>} */
  async laidOut() {
    const [first] = this.openings;
    const whole = first && this.batches.length === 1;
    // No one batch of several has seen all the paths.
    const paths = whole ? first.paths : [...this.pictures.keys()].sort();
    const tables = this.openings.flatMap((line) => line.tables);
    const found = whole ? first.layout : await ask("layout", { paths, tables });
    const pictures = found.kept.flatMap((place, n) => {
      const picture = this.pictures.get(paths[place]);
      const about = { name: found.names[n], kind: found.labels[n], split: found.splits[n] };
      return picture ? { ...picture, ...about } : [];
    });
    const layout = [found.layout, ...this.openings.flatMap((line) => line.notes)].join(" ");
    return { pictures, layout, skipped: [...this.skipped, ...found.skipped] };
  }
}

/**
 * So that the first few show every kind, and a stop leaves some of each. The folders take turns,
 * and within one, steps of the golden ratio spread the picks evenly. The server reads a zip so too.
 * @param {Found[]} files
 */
function kindsInTurn(files) {
  const named = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const folders = byKind(named.map((each) => ({ ...each, kind: each.path.replace(/[^/]*$/, "") })));
  const lot = (/** @type {number} */ place) => (place * GOLDEN) % 1;
  const turns = [...folders.values()].flatMap((own) =>
    [...own.keys()].sort((a, b) => lot(a) - lot(b)).map((place, turn) => ({ ...own[place], turn })),
  );
  return turns.sort((a, b) => a.turn - b.turn);
}

/** @param {Found[]} files */
function batches(files) {
  /** @type {Found[][]} */
  const all = [];
  let bytes = Infinity;
  for (const found of kindsInTurn(files)) {
    if (all.at(-1)?.length === BATCH_FILES || bytes + found.file.size > BATCH_BYTES) {
      all.push([]);
      bytes = 0;
    }
    all[all.length - 1].push(found);
    bytes += found.file.size;
  }
  return all;
}

/** @param {Found} found */
export async function readOne(found) {
  const { pictures, skipped } = await new Import([found]).run();
  const [picture] = pictures.values();
  if (!picture) throw new Error(skipped[0]?.reason ?? "That file holds no picture.");
  return picture;
}
