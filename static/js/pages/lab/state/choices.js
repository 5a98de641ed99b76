// What the workbench is set to. The address holds it.

import { here, stored } from "../../../core/address.js";
import { option, Setting } from "../../../core/settings.js";
import { Signal } from "../../../core/signals.js";

/** @type {Source[]} */
export const SOURCES = ["own", "shapes", "digits"];

// Empty in a link that names no pictures, such as a lesson's. That means the lesson's shapes.
const named = new Setting("pictures", /** @type {Source | ""} */ (""), (text) =>
  SOURCES.find((each) => each === text),
);
export const source = new Signal(/** @type {Source} */ ("shapes"));
named.watch((now) => source.set(now || "shapes"));

/** @param {Source} next */
export const chooseSource = (next) => named.set(next);

// The lab's plain address opens on the learner's own pictures.
if (!stored.size && !here.at && !location.search) chooseSource("own");

/** For someone's own pictures. With "auto" the lab picks. */
export const encoder = option(
  "encoder",
  /** @type {(Encoder | "auto")[]} */ ([
    "auto",
    "colours",
    "small",
    "mobilenet",
    "dinov2",
    "photo",
  ]),
);

/** Which network is tried, measured and saved. "finished" is the last run that reached its end. */
export const shown = option(
  "network",
  /** @type {("run" | "finished" | "pinned" | "opened")[]} */ ([
    "run",
    "finished",
    "pinned",
    "opened",
  ]),
);

/** Whether a file of vectors is shown in place of the pictures. */
export const showsVectors = option("vectors", [false, true]);
