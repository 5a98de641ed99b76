// MobileNet in the whole-network diagram: a few maps from each of five depths.

import { all, div } from "../../core/dom.js";
import { argmax, fixed, whole } from "../../core/numbers.js";
import { numbers } from "../../core/settings.js";
import { convnetDiagram } from "../../draw/network/convnet.js";
import { photo, photoPicker, prepareFor } from "./parts/photo.js";
import { SIDE, spotlight } from "./parts/tiles.js";

/** @typedef {import("../../draw/network/layers.js").Layer} Layer */

const TITLES = ["edges", "lines", "textures", "parts", "things"];
const LISTED = 128; // of the vector's numbers
const STRONGEST = -1;

/** @param {HTMLCanvasElement} picture @param {Answers["photos/maps"]} inside @returns {Layer[]} */
function layersOf(picture, { stops, vector }) {
  /** How many pixels apart its cells are drawn, and how many each depends on. */
  let [pitch, sees] = [1, 1];
  /** @type {Layer[]} */
  const maps = stops.map((stop, n) => {
    const next = SIDE / Math.sqrt(stop.maps[0].length);
    const field = stop.field + next - SIDE / stop.side; // a map that was averaged down sees further
    /** @type {Pair} */
    const reads = [next / pitch, Math.round((field - sees) / pitch) + 1];
    [pitch, sees] = [next, sees + pitch * (reads[1] - 1)];
    return {
      kind: "convolution",
      title: TITLES[n],
      note: `${stop.maps.length} of ${whole(stop.count)} maps`,
      // The first maps are lit all over, so they are drawn with more contrast.
      maps: n ? stop.maps : stop.maps.map((map) => map.map((value) => value ** 2.5 / 1000)),
      reads,
    };
  });
  return [
    {
      kind: "picture",
      title: "photograph",
      note: `${SIDE} × ${SIDE} × 3`,
      photo: picture,
      maps: [[0]],
    },
    ...maps,
    {
      kind: "dense",
      title: "its vector",
      note: `${LISTED} of ${whole(vector.length)}`,
      maps: [vector.slice(0, LISTED)],
    },
  ];
}

/** @param {Figure} figure */
export default function (figure) {
  /** @param {number[]} list A layer, a map and a cell. */
  const fits = (list) =>
    list.length === 3 &&
    list[0] > 0 &&
    list[0] <= TITLES.length + 1 &&
    list.every(Number.isInteger);
  const pointed = numbers("photo-map", [4, 0, STRONGEST], STRONGEST, 56 * 56, fits);
  const diagram = convnetDiagram(({ layer, map, cell }) => pointed.set([layer, map, cell]));
  diagram.classList.add("answer", "full-size");
  const lit = spotlight("Where the chosen map is lit");
  lit.classList.add("answer", "smooth");
  figure.show(
    photoPicker(figure),
    diagram,
    div("under-network", div("working", lit, figure.region("summary"))),
  );

  const traced = figure.follow([photo], async ([{ name, picture, body }], ask) => {
    await prepareFor(name, "mobilenet");
    const inside = await ask("photos/maps", body);
    return { picture, inside, layers: layersOf(picture, inside) };
  });
  figure.follow([traced, pointed], ([{ picture, inside, layers }, [layer, wanted, at]]) => {
    const map = wanted in layers[layer].maps ? wanted : 0;
    const values = layers[layer].maps[map];
    const spot = { layer, map, cell: at in values ? at : argmax(values) };
    const stop = inside.stops[layer - 1];
    diagram.show(layers, spot);
    for (const [n, each] of all(".is-convolution .pixels", diagram).entries()) {
      each.classList.toggle("picked", n === (layer - 1) * layers[1].maps.length + map);
    }
    lit.hidden = !stop;
    if (stop)
      lit.show(
        picture,
        values.map((value) => value / 100),
      );
    figure.data = { spot, ...inside };
    if (!stop)
      return figure.say(
        `Each number of the vector is the average of one of the last maps. This one is ${fixed(values[spot.cell], 2)}.`,
      );
    const sees = stop.field < SIDE ? `a patch ${stop.field} pixels wide` : "most of the photograph";
    figure.say(
      `This is map ${whole(stop.filters[map] + 1)} of ${whole(stop.count)} at this depth, laid over the photograph. The yellow box on the first photograph is what one of its cells can see: ${sees}.`,
    );
  });
}
