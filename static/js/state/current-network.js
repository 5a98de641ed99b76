// The network that figures are about, with its pictures: the lesson's own, or the lab's latest.

import { job, Signal } from "../core/signals.js";
import { kindStyles } from "../draw/kinds.js";
import { pictureSource } from "../ui/thumbnails.js";

/**
 * A network whose pictures the server can name.
 * @template {Outline} Known
 * @param {Network} network @param {Known} study @param {string} withheld That set's name.
 * @returns {Experiment<Known>}
 */
export function shapesExperiment(network, study, withheld) {
  /** @param {number} n */
  const name = (n) => (n < study.count ? `held-out/${n}` : `${withheld}/${n - study.count}`);
  return {
    network,
    study,
    among: (all) => (all ? ["held-out", withheld] : undefined),
    heldOut: "held-out",
    withheld,
    styles: kindStyles(study.kinds, study.taught.length),
    picture: name,
    name,
    pixels: pictureSource(network, name),
  };
}

/** @param {Recipe} network @param {CallApi} ask */
export const studied = async (network, ask) =>
  shapesExperiment(network, await ask("study", { network, decimals: 4 }), "rings");

const inLab = document.body.dataset.page === "lab";

/** The lab's latest network, with all its measurements. */
export const latest = new Signal(/** @type {Measured | undefined} */ (undefined));

/** The vector lesson's page brings the kinds and labels with it, so its first figure starts sooner. */
const { outline } = document.body.dataset;

/** The network with its test set. @type {Signal<Experiment | undefined>} */
export const experiment = inLab
  ? latest
  : outline
    ? new Signal(shapesExperiment({}, JSON.parse(outline), "rings"))
    : job([], (_, ask) => studied({}, ask));

/** The same with its measurements, which the lesson fetches only when a figure needs them. */
export const measured = inLab
  ? latest
  : job([experiment], async ([{ pixels }], ask) => ({ ...(await studied({}, ask)), pixels }));

/** The same under each weight seed that the page compares. */
export const seeds = job([measured], async ([first], ask) => {
  const others = await Promise.all((inLab ? [] : [1, 2]).map((seed) => studied({ seed }, ask)));
  return [first, ...others.map((other) => ({ ...other, pixels: first.pixels }))];
});

/** @param {Experiment} about @param {number} index */
export const kindOf = ({ study }, index) => study.kinds[study.labels[index]];

/**
 * What a learner calls a picture: "disc no. 3", or the name that its owner gave it.
 * @param {Experiment} about @param {number} index
 */
export function titleOf(about, index) {
  if (typeof about.picture(index) !== "string") return about.name(index);
  const { labels } = about.study;
  const place = labels.slice(0, index + 1).filter((label) => label === labels[index]).length;
  return `${kindOf(about, index)} no. ${place}`;
}
