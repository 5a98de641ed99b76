// The wires of every network's diagram, and the outlines that light the path to one number.

import { svg } from "../../core/dom.js";
import { argmax, clamp, range, reach } from "../../core/numbers.js";
import { pathTo, shownMaps, sideOf, weightedSum } from "./layers.js";

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./layers.js").Spot} Spot
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ box: Box, down: boolean, enter: Pair, leave: Pair }} Place A unit, and where wires meet it.
 * @typedef {{ units: Place[][], filters: Place[][] }} Layout Both are by layer.
 *
 * @typedef {object} Look
 * @property {(to: number, from: number, size: number) => number} opacity At 0 a wire is left out.
 * @property {number} [limit] The value that is drawn at full width. By default, the largest.
 * @property {number} [width]
 * @property {string} [colour] In place of the sign's.
 */

/** A curve that leaves and arrives along the flow. @param {number[]} from @param {number[]} to */
export function curve([a, b], [c, d], down = false) {
  const bends = down ? [a, (b + d) / 2, c, (b + d) / 2] : [(a + c) / 2, b, (a + c) / 2, d];
  return `M${a} ${b}C${bends} ${c} ${d}`;
}

/** Wires meet a box a `share` of the way along its edges. @param {Box} box @param {boolean} down @returns {Place} */
export function placeOf(box, down, share = 0.5) {
  const { x, y, width, height } = box;
  const [across, up] = [x + share * width, y + share * height];
  return down
    ? { box, down, enter: [across, y], leave: [across, y + height] }
    : { box, down, enter: [x, up], leave: [x + width, up] };
}

/** @param {Place} from @param {Place} to */
const joining = (from, to) => curve(from.leave, to.enter, to.down);

/** @param {number} value */
export const signColour = (value) =>
  `var(--${value > 0 ? "positive" : value < 0 ? "negative" : "faint"})`;

/**
 * A wire from each start to each end, as thick as its value and in the colour of its sign.
 * @param {Place[]} starts @param {Place[]} ends @param {number[][]} values A row for each end.
 * @param {Look} look
 */
export function weightedWires(starts, ends, values, look) {
  const { limit = reach(values.flat()), width = 5, colour } = look;
  const wires = values.flatMap((row, to) =>
    row.map((value, from) => {
      const size = Math.min(Math.abs(value) / limit, 1);
      return { to, from, value, size, opacity: look.opacity(to, from, size) };
    }),
  );
  return wires
    .filter(({ opacity }) => opacity > 0)
    .sort((a, b) => a.opacity - b.opacity)
    .map(({ to, from, value, size, opacity }) =>
      svg("path", {
        d: joining(starts[from], ends[to]),
        fill: "none",
        stroke: colour ?? signColour(value),
        "stroke-width": 0.5 + width * size,
        "stroke-opacity": opacity,
      }),
    );
}

/**
 * The wires into some units of a layer from some of the layer before.
 * @param {Layer[]} layers @param {Layout} layout @param {number} at
 * @param {number[]} targets @param {number[]} sources
 */
function wiresInto(layers, { units, filters }, at, targets, sources) {
  const curves = targets.flatMap((target) => {
    const [to, filter] = [units[at][target], filters[at]?.[target]];
    const from = layers[at].kind === "pooling" ? [target] : sources;
    const arriving = from.map((n) => joining(units[at - 1][n], filter ?? to));
    return filter ? [...arriving, joining(filter, to)] : arriving;
  });
  return [...new Set(curves)].map((d) => svg("path", { d }));
}

/** The more wires share a gap, the fainter each is. @param {number} count */
const faintness = (count) => clamp(4 / count ** 0.75, 0.05, 0.55);

/** Every connection. @param {Layer[]} layers @param {Layout} layout */
export const allWires = (layers, layout) =>
  range(layers.length - 1).map((before) => {
    const [sources, targets] = [before, before + 1].map((at) => range(layout.units[at].length));
    const wires = wiresInto(layers, layout, before + 1, targets, sources);
    return svg("g", { "stroke-opacity": faintness(wires.length) }, wires);
  });

/**
 * The wires into a spot, weighted by what each adds.
 * @param {Layer[]} layers @param {Layout} layout @param {Spot} spot
 */
function termWires(layers, layout, spot) {
  const [layer, before] = [layers[spot.layer], layers[spot.layer - 1]];
  const terms = weightedSum(layers, spot)?.terms;
  if (!terms || before.kind === "picture") return null;
  const added =
    before.kind === "dense"
      ? terms[0].inputs.map((input, n) => input * terms[0].weights[n])
      : shownMaps(before).map((map) => terms[map].total);
  const end = layout.units[spot.layer][unitOf(layer, spot)];
  return weightedWires(layout.units[spot.layer - 1], [end], [added], {
    width: 2.1,
    opacity: (_to, _from, size) => (size < 0.01 ? 0 : 0.35 + 0.65 * size),
  });
}

/** A spot's place among its column's units. @param {Layer} layer @param {Spot} spot */
const unitOf = (layer, { map, cell }) =>
  layer.kind === "dense" ? cell : shownMaps(layer).indexOf(map);

/** What made the winning score. @param {Layer[]} layers @param {Layout} layout */
export function winningWires(layers, layout) {
  const layer = layers.length - 1;
  const { classes, maps } = layers[layer];
  const spot = { layer, map: 0, cell: argmax(maps[0]) };
  return classes?.[spot.cell].share ? termWires(layers, layout, spot) : null;
}

/** @param {Box} box */
export const outline = ({ x, y, width, height }) =>
  svg("rect", { x: x - 1, y: y - 1, width: width + 2, height: height + 2, rx: 2 });

/**
 * The wires and outlines of all that made a spot.
 * @param {Layer[]} layers @param {Layout} layout @param {Spot} spot
 */
export function litPath(layers, layout, spot) {
  const path = pathTo(layers, spot);
  const units = path.map(({ maps }, at) => {
    if (at === spot.layer) return [unitOf(layers[at], spot)];
    if (layers[at].kind === "dense") return range(layers[at].maps[0].length);
    return maps.map((map) => shownMaps(layers[at]).indexOf(map));
  });
  const wires = path.map((_, at) => {
    const weighted = at === spot.layer && termWires(layers, layout, spot);
    if (weighted || !at) return weighted;
    const route = wiresInto(layers, layout, at, units[at], units[at - 1]);
    const look = { class: "crowded", "stroke-opacity": faintness(route.length) };
    return svg("g", route.length > 12 ? look : { class: "route" }, route);
  });
  const outlines = path.map(({ square }, at) => {
    if (!square) return at === spot.layer && outline(layout.units[at][spot.cell].box);
    if (layers[at].reads && at < spot.layer) return null; // too wide a window to tell anything
    return units[at].map((unit) => [
      outline(within(layout.units[at][unit].box, square, sideOf(layers[at]))),
      at === spot.layer - 1 &&
        !layers[spot.layer].reads &&
        overhang(layout.units[at][unit].box, square, sideOf(layers[at])),
      layout.filters[at] && outline(layout.filters[at][unit].box),
    ]);
  });
  return { units, marks: [wires, outlines] };
}

/**
 * Where a square of cells lies, cut off at its map's edge.
 * @param {Box} box @param {number[]} square @param {number} side
 */
export function within(box, [left, top, size], side) {
  const [a, b, c, d] = [left, top, left + size, top + size].map(
    (cells) => (clamp(cells, 0, side) * box.width) / side,
  );
  return { x: box.x + a, y: box.y + b, width: c - a, height: d - b };
}

/**
 * The whole of a filter that hangs over the edge of its map, where it sees zeros.
 * @param {Box} box @param {number[]} square @param {number} side
 */
function overhang(box, [left, top, size], side) {
  if (Math.min(left, top) >= 0 && Math.max(left, top) + size <= side) return null;
  const [x, y, long] = [left, top, size].map((cells) => (cells * box.width) / side);
  const d = `M${box.x + x - 1} ${box.y + y - 1}h${long + 2}v${long + 2}h${-long - 2}z`;
  return svg("path", { d, class: "route", "stroke-dasharray": "3 3" });
}

/**
 * A cover for the cells of a map that a sliding filter has yet to reach.
 * @param {Layer[]} layers @param {Layout} layout @param {Spot} spot
 */
export function unreached(layers, layout, spot) {
  const [layer, side] = [layers[spot.layer], sideOf(layers[spot.layer])];
  const { box } = layout.units[spot.layer][unitOf(layer, spot)];
  const { x, y, width } = within(box, [spot.cell % side, Math.floor(spot.cell / side), 1], side);
  const d = `M${x + width} ${y}H${box.x + box.width}V${box.y + box.height}H${box.x}V${y + width}h${x + width - box.x}z`;
  return svg("path", { d, class: "unreached" });
}
