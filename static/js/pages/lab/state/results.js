// The network that the lab's figures are about: the last one trained, or one opened from a file.

import { Signal } from "../../../core/signals.js";
import { kindStyles } from "../../../draw/kinds.js";
import { latest, shapesExperiment } from "../../../state/current-network.js";
import { picked } from "./storage.js";

export const network = new Signal(/** @type {NetworkFile | undefined} */ (undefined));

/**
 * With no `study`, the network can only be tried on new pictures.
 * @param {string} origin Which network it is, since a later run may fail to replace it.
 * @param {NetworkFile} file @param {Study} [study] @param {Named} [named] @param {Line["split"]} [split]
 */
export function present(origin, file, study, named, split) {
  const own = study && named && split && ownExperiment(file, study, named, split);
  latest.set(own || (study && shapesExperiment(file, study, "withheld")));
  network.set(file);
  for (const place of document.querySelectorAll(".origin")) place.textContent = origin;
  document.body.classList.add("has-network");
  document.body.classList.toggle("has-test-set", Boolean(study));
}

/**
 * @param {NetworkFile} file @param {Study} study @param {Named} named
 * @param {NonNullable<Line["split"]>} split @returns {Measured}
 */
function ownExperiment(file, study, named, split) {
  const all = picked(named, [...split.held_out, ...split.withheld]);
  /** @param {number} [count] */
  const first = (count) => ({
    pictures: all.pictures.slice(0, count),
    labels: all.labels.slice(0, count),
  });
  return {
    network: file,
    study,
    among: (withWithheld) => first(withWithheld ? undefined : study.count),
    heldOut: all.pictures.slice(0, study.count),
    withheld: all.pictures.slice(study.count),
    styles: kindStyles(study.kinds, study.taught.length),
    picture: (n) => all.pictures[n],
    name: (n) => all.names[n],
    pixels: async (indices) => indices.map((n) => all.pictures[n]),
  };
}
