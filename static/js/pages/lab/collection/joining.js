// A first folder joins the collection while it is still being read, as one step to undo.

import { addPictures, newStep, takeBack } from "./editing.js";
import { kindsOf } from "./project.js";

const FIRST = 8; // pictures
const PAUSE = 3000; // milliseconds; each addition costs a fit and a painting, which slow the reading

/** @param {Incoming} picture */
const placeOf = ({ split, kind }) => `${split} ${kind}`;

export class Joining {
  /** Where each picture was put, by its grey pixels. @type {Map<number[], string>} */
  joined = new Map();
  /** How many of those were copies of others. */
  repeated = 0;
  #step = newStep("Added pictures");
  #last = { count: 0, time: -Infinity };

  /** The first pictures show at once, and then each time that there are twice as many. @param {import("./reading.js").Import} found */
  async meanwhile(found) {
    const [count, time] = [found.pictures.size, performance.now()];
    const isDue = count > 2 * this.#last.count + FIRST && time > this.#last.time + PAUSE;
    if (!isDue || found.openings.some(({ project }) => project)) return;
    this.#last = { count, time: Infinity }; // so that no second one starts
    const batch = await found.laidOut();
    await this.reconsider(batch);
    if (batch.pictures.some(({ kind }) => kind)) await this.add(batch);
    this.#last.time = performance.now();
  }

  /** Later files, such as a table of labels, may show that the first were misread. @param {Batch} batch */
  async reconsider({ pictures }) {
    const standing = pictures.filter((each) => this.joined.get(each.grey) === placeOf(each));
    if (standing.length === this.joined.size) return;
    await takeBack(this.#step);
    [this.joined, this.repeated, this.#step] = [new Map(), 0, newStep(this.#step.words)];
  }

  /** Those that have not joined yet. @param {Batch} batch */
  async add({ pictures, project }) {
    const more = pictures.filter(({ grey }) => !this.joined.has(grey));
    for (const picture of more) this.joined.set(picture.grey, placeOf(picture));
    const kinds = project ? kindsOf(project) : pictures.map(({ kind }) => kind).sort();
    this.repeated += await addPictures(more, this.#step, { kinds });
  }
}
