// An experiment's pictures on the sphere, with the chosen one linked to its true neighbours.

import { div, fill, panel } from "../../../core/dom.js";
import { fixed, range } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { legend } from "../../../draw/kinds.js";
import { sphere } from "../../../draw/sphere.js";
import { view } from "../../../draw/turning.js";
import { experiment } from "../../../state/current-network.js";
import { current } from "../../../state/picture.js";
import { thumbnail } from "../../../ui/gallery.js";
import { describe } from "./shelf.js";

const NEAREST = 5;
const MOST_THUMBNAILS = 300; // more would only hide one another

/**
 * @param {Figure} figure
 * @param {{
 *   layer?: Signal<string>,
 *   trained?: Signal<boolean>,
 *   withheld?: Signal<boolean>,
 *   thumbnails?: Signal<boolean>,
 *   seed?: Signal<number>,
 *   angles?: number[],
 *   slot?: import("../../../state/picture.js").PictureSlot,
 * }} options
 */
export function explorer(figure, options = {}) {
  const {
    layer = new Signal("vector"),
    trained = new Signal(true),
    angles = [-2.2, 1.0],
  } = options;
  const {
    withheld = new Signal(false),
    thumbnails = new Signal(false),
    seed = new Signal(0),
    slot = current,
  } = options;
  /** @param {number} index */
  const choose = (index) => slot.setting.set(index);
  const globe = sphere("The pictures on a sphere", view(`${figure.id}-view`, angles), choose);
  const [key, byVector, byPixels] = [div(), div("five"), div("five")];

  const drawn = figure.follow(
    [experiment, layer, trained, withheld, seed],
    async ([about, at, taught, more, start], ask) => {
      const all = more && about.study.labels.length > about.study.count;
      const network = taught ? (start ? { seed: start } : about.network) : { epochs: 0 };
      const body = { network, layer: at, among: about.among(), decimals: 3 };
      const { points, placed, kept } = await ask("sphere", {
        ...body,
        pictures: all ? about.withheld : undefined,
      });
      return { about, body, all, kept, points: [...points, ...placed] };
    },
  );

  const found = figure.follow([drawn, slot.chosen], async ([scene, chosen], ask) => {
    const [{ about, body, all, points }, pictures] = [scene, [chosen.picture]];
    const isDrawn = chosen.index !== undefined && chosen.index < points.length;
    const [near, placing] = await Promise.all([
      // One spare, since a picture sent as pixels will find itself.
      ask("neighbours", {
        ...body,
        among: about.among(all),
        pictures,
        k: NEAREST + 1,
        decimals: 4,
      }),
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

  figure.follow([found, small], ([{ about, points, all, place, vector }, pictures]) => {
    const { labels, kinds, taught } = about.study;
    const styles = points.map((_, n) => about.styles[labels[n]]);
    globe.show({
      points,
      styles,
      chosen: place,
      links: vector.map(({ index }) => index),
      thumbnails: pictures,
    });
    fill(key, legend(all ? kinds : taught, about.styles));
  });

  /** @param {HTMLElement} strip @param {"vector" | "pixels"} by */
  const followNeighbours = (strip, by) =>
    figure.follow([found], async ([{ about, [by]: near }]) => {
      const values = await about.pixels(near.map(({ index }) => index));
      const made = near.map(({ index, value }, n) => {
        const [label, caption] = describe(about, index);
        return thumbnail(
          values[n],
          label,
          [caption, fixed(value, 3)],
          () => choose(index),
          `${by}${n}`,
        );
      });
      fill(strip, made);
    });

  /** The strips of nearest pictures, for the figures that show them. */
  function neighbours() {
    followNeighbours(byVector, "vector");
    followNeighbours(byPixels, "pixels");
    return [
      panel("Nearest by vector, with cosine", byVector),
      panel("Nearest by pixels, with distance", byPixels),
    ];
  }
  return { element: div("", globe, key), neighbours, found };
}

/** @param {{ about: Experiment } & Record<"vector" | "pixels", { index: number }[]>} found */
export function nearestWords({ about, vector, pixels }) {
  const [one, other] = [vector, pixels].map(([first]) =>
    first
      ? `${about.name(first.index)} (${about.study.kinds[about.study.labels[first.index]]})`
      : "undefined",
  );
  return `Its nearest is ${one} by vector, and ${other} by pixels.`;
}
