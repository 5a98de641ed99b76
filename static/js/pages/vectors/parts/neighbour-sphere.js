// An experiment's pictures on the sphere, with the chosen one linked to its true neighbours.

import { div, fill } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { legend } from "../../../draw/kinds.js";
import { sphere } from "../../../draw/sphere.js";
import { view } from "../../../draw/turning.js";
import { experiment, kindOf } from "../../../state/current-network.js";
import { current } from "../../../state/picture.js";
import { labelled } from "./layout.js";
import { kindTag, plural, tiles } from "./pictures.js";

const NEAREST = 5;
const MOST_THUMBNAILS = 300; // more would only hide one another

/**
 * The request for a picture's neighbours, with one spare, since one sent as pixels will find itself.
 * @param {{ about: Experiment, body: object, all: boolean }} scene @param {Chosen["picture"]} picture
 */
const search = ({ about, body, all }, picture) => ({
  ...body,
  among: about.among(all),
  pictures: [picture],
  k: NEAREST + 1,
  decimals: 4,
});

/**
 * @param {Figure} figure
 * @param {{
 *   layer?: Signal<string>,
 *   trained?: Signal<boolean>,
 *   withheld?: Signal<boolean>,
 *   thumbnails?: Signal<boolean>,
 *   seed?: Signal<number>,
 *   angles?: number[],
 *   pictured?: boolean,
 *   faded?: boolean,
 *   eager?: boolean,
 *   slot?: import("../../../state/picture.js").PictureSlot,
 * }} options
 */
export function neighbourSphere(figure, options = {}) {
  const {
    layer = new Signal("vector"),
    trained = new Signal(true),
    angles = [0.95, 1.15],
  } = options;
  const {
    withheld = new Signal(false),
    thumbnails = new Signal(false),
    seed = new Signal(0),
    slot = current,
  } = options;
  const { choose } = slot;
  const globe = sphere("The pictures on a sphere", view(`${figure.id}-view`, angles), choose);
  const key = div();

  const drawn = figure.follow(
    [experiment, layer, trained, withheld, seed],
    async ([about, at, taught, more, start], ask) => {
      const all = more && about.study.labels.length > about.study.count;
      const network = taught ? (start ? { seed: start } : about.network) : { epochs: 0 };
      const body = { network, layer: at, among: about.among(), decimals: 3 };
      // A page's first figure saves a round trip: `found` shares this answer, or reports its failure.
      const which = slot.setting.value;
      if (options.eager && typeof which === "number" && which < about.study.count) {
        ask("neighbours", search({ about, body, all }, about.picture(which))).catch(() => {});
      }
      const { points, placed, kept } = await ask("sphere", {
        ...body,
        pictures: all ? about.withheld : undefined,
      });
      return { about, body, all, kept, points: [...points, ...placed] };
    },
  );

  const found = figure.follow([drawn, slot.chosen], async ([scene, chosen], ask) => {
    const [{ body, points }, pictures] = [scene, [chosen.picture]];
    const isDrawn = chosen.index !== undefined && chosen.index < points.length;
    const [near, placing] = await Promise.all([
      ask("neighbours", search(scene, chosen.picture)),
      isDrawn ? null : ask("sphere", { ...body, pictures, placed_only: true }),
    ]);
    /** @param {number[][]} indices @param {number[][]} values */
    const others = ([indices], [values]) =>
      indices
        .map((index, n) => ({ index, value: values[n] }))
        .filter(({ index }) => index !== chosen.index)
        .slice(0, NEAREST);
    const place = placing ? placing.placed[0] : points[chosen.index ?? 0];
    const [vector, pixels] = [
      others(near.by_vector, near.cosines),
      others(near.by_pixels, near.distances),
    ];
    return { ...scene, chosen, place, vector, pixels };
  });

  const small = figure.follow([drawn, thumbnails], async ([{ about, points }, wanted]) => {
    const count = wanted ? Math.min(points.length, MOST_THUMBNAILS) : 0;
    const indices = range(count).map((n) => Math.floor((n * points.length) / count));
    return new Map((await about.pixels(indices)).map((values, n) => [indices[n], values]));
  });

  figure.follow([found, small], ([{ about, points, all, chosen, place, vector }, pictures]) => {
    const { labels, kinds, taught } = about.study;
    const styles = points.map((_, n) => about.styles[labels[n]]);
    globe.show({
      points,
      styles,
      chosen: place,
      picture: options.pictured ? chosen.pixels : undefined,
      links: vector.map(({ index }) => index),
      faded: options.faded,
      thumbnails: pictures,
    });
    fill(key, legend(all ? kinds : taught, about.styles));
  });

  /** The chosen picture's nearest, in order. @param {"vector" | "pixels"} by */
  function strip(by) {
    const element = div("five answer");
    figure.follow([found], async ([{ about, [by]: near }]) => {
      const indices = near.map(({ index }) => index);
      const caption = (/** @type {number} */ n) => kindTag(about, kindOf(about, indices[n]));
      fill(element, await tiles(about, indices, { caption, choose, key: by }));
    });
    return element;
  }

  const neighbours = () => [
    labelled("nearest by vector", strip("vector")),
    labelled("nearest by pixels", strip("pixels")),
  ];
  return { element: div("", globe, key), globe, strip, neighbours, found };
}

/** @typedef {NonNullable<ReturnType<typeof neighbourSphere>["found"]["value"]>} Neighbourhood */

/** What the sphere has drawn and found, for Download data. @param {Neighbourhood} found */
export const sphereData = ({ about, chosen, points, place, kept, vector, pixels }) => ({
  picture: chosen.name,
  place,
  nearest: { by_vector: vector, by_pixels: pixels },
  kept,
  points,
  kinds: points.map((_, n) => kindOf(about, n)),
});

/** How many of the nearest by vector are of which kind. @param {Neighbourhood} found */
export function nearestWords({ about, vector }) {
  if (!vector.length) return "Its vector is all zeros, so nothing is nearest.";
  const first = vector[0].index;
  const kind = kindOf(about, first);
  const alike = vector.filter(({ index }) => kindOf(about, index) === kind).length;
  if (typeof about.picture(first) !== "string")
    return `Its nearest is ${about.name(first)} (${kind}).`;
  return alike === vector.length
    ? `Its ${NEAREST} nearest neighbours are all ${plural(kind)}.`
    : `Its nearest neighbour is a ${kind}, as ${alike === 1 ? "is" : "are"} ${alike} of its nearest ${NEAREST}.`;
}
