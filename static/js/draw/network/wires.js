// The connections between layers, and the outlines that light the path to one number.

import { svg } from "../../core/dom.js";
import { argmax, clamp, range, reach } from "../../core/numbers.js";
import { pathTo, shownMaps, sideOf, weightedSum } from "./layers.js";

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./layers.js").Spot} Spot
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ box: Box, enter: Pair, leave: Pair }} Place A unit, and where wires meet it.
 * @typedef {{ down: boolean, units: Place[][], filters: Place[][] }} Layout Both are by layer.
 */

/** A curve that leaves and arrives along the flow. @param {number[]} from @param {number[]} to */
export function curve([a, b], [c, d], down = false) {
  const bends = down ? [a, (b + d) / 2, c, (b + d) / 2] : [(a + c) / 2, b, (a + c) / 2, d];
  return `M${a} ${b}C${bends} ${c} ${d}`;
}

/**
 * The wires into some units of a layer from some of the layer before.
 * @param {Layer[]} layers @param {Layout} layout @param {number} at
 * @param {number[]} targets @param {number[]} sources
 */
function wiresInto(layers, { down, units, filters }, at, targets, sources) {
  const curves = targets.flatMap((target) => {
    const [to, filter] = [units[at][target], filters[at]?.[target]];
    const from = layers[at].kind === "pooling" ? [target] : sources;
    const arriving = from.map((n) => curve(units[at - 1][n].leave, (filter ?? to).enter, down));
    return filter ? [...arriving, curve(filter.leave, to.enter, down)] : arriving;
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
 * The wires into a spot. Each is as thick as what it adds, and coloured by its sign.
 * @param {Layer[]} layers @param {Layout} layout @param {Spot} spot
 */
function weightedWires(layers, layout, spot) {
  const [layer, before] = [layers[spot.layer], layers[spot.layer - 1]];
  const terms = weightedSum(layers, spot)?.terms;
  if (!terms || before.kind === "picture") return null;
  const added =
    before.kind === "dense"
      ? terms[0].inputs.map((input, n) => input * terms[0].weights[n])
      : shownMaps(before).map((map) => terms[map].total);
  const [target, limit] = [unitOf(layer, spot), reach(added)];
  return added.map((value, n) => {
    const [size, stroke] = [Math.abs(value) / limit, value > 0 ? "positive" : "negative"];
    if (size < 0.01) return null;
    const look = { "stroke-width": 0.6 + 2 * size, "stroke-opacity": 0.35 + 0.65 * size };
    const wire = wiresInto(layers, layout, spot.layer, [target], [n]);
    return svg("g", { stroke: `var(--${stroke})`, ...look }, wire);
  });
}

/** A spot's place among its column's units. @param {Layer} layer @param {Spot} spot */
export const unitOf = (layer, { map, cell }) =>
  layer.kind === "dense" ? cell : shownMaps(layer).indexOf(map);

/** What made the winning score. @param {Layer[]} layers @param {Layout} layout */
export function winningWires(layers, layout) {
  const layer = layers.length - 1;
  const { classes, maps } = layers[layer];
  const spot = { layer, map: 0, cell: argmax(maps[0]) };
  return classes?.[spot.cell].share ? weightedWires(layers, layout, spot) : null;
}

/** @param {Box} box */
const outline = ({ x, y, width, height }) =>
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
    const weighted = at === spot.layer && weightedWires(layers, layout, spot);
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
function within(box, [left, top, size], side) {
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
