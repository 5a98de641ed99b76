// A convolutional network in the diagram, from a list of layers. A cell lights what made it.

import { div } from "../../core/dom.js";
import { argmax, reach } from "../../core/numbers.js";
import { copy, pixels } from "../pixels.js";
import { answer, column, listen, networkDiagram } from "./diagram.js";
import { shownMaps, sideOf } from "./layers.js";
import { allWires, litPath, unreached, winningWires } from "./wires.js";

const MOST_BARS = 32; // a longer vector is folded into rows of cells

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./layers.js").Spot} Spot
 * @typedef {import("./diagram.js").Column} Column
 */

/**
 * @param {(spot: Spot) => void} point Told of the cell under the pointer or the arrow keys.
 * @param {number} [narrowest]
 */
export function convnetDiagram(point, narrowest) {
  const diagram = networkDiagram(narrowest);
  /** Fetched when first wanted, which only a phone does. @type {ReturnType<typeof import("./close-up.js").closeUp> | undefined} */
  let enlarged;
  /** @type {{ layers: Layer[], spot: Spot?, sliding: boolean }} */
  let now = { layers: [], spot: null, sliding: false };
  /** By layer: its own column, and any for its filters. @type {Column[][]} */
  let columns = [];
  let shape = "";

  function build() {
    columns = now.layers.map(columnsFor);
    columns.forEach(([own, filters], at) => {
      choose(own, at || 1, at ? undefined : "map");
      if (filters) choose(filters, at, "cell");
    });
    diagram.arrange(columns.flatMap((made) => made.toReversed()));
    if (enlarged) diagram.append(enlarged);
  }

  /**
   * The picture and the filters lead to the first maps: one `keeps` the map, the other the cell.
   * @param {Column} column @param {number} at @param {"map" | "cell"} [keeps]
   */
  function choose(column, at, keeps) {
    const layer = now.layers[at];
    const [maps, isDense] = [shownMaps(layer), layer.kind === "dense"];
    const side = isDense ? 1 : sideOf(layer);
    /** The present spot if it is in this layer, or else its first map's strongest cell. */
    const start = () =>
      now.spot?.layer === at
        ? now.spot
        : { layer: at, map: maps[0], cell: argmax(now.layers[at].maps[maps[0]]) };
    /** Only a press takes over from a filter that is sliding. @param {number} n @param {boolean} kept */
    const follow = (n, kept) => {
      const area = isDense ? Infinity : side * side;
      const spot = { layer: at, map: maps[Math.floor(n / area)], cell: n % area };
      if (keeps) spot[keeps] = start()[keeps];
      if (n >= 0 && (kept || !now.sliding)) point(spot);
    };
    const name = isDense ? (layer.classes ? "the scores" : "the vector") : layer.kind;
    const present = () => maps.indexOf(start().map) * side * side + start().cell;
    listen(column, !keeps && `Layer ${at}: ${name}`, follow, present, side);
    column.body.onclick = async () => {
      if (!diagram.narrow.matches) return;
      const isFine = !keeps && !now.layers[0].photo && (!isDense || column.perRow > 1);
      const { closeUp } = await import("./close-up.js");
      enlarged ??= diagram.appendChild(closeUp(point));
      enlarged.open(isFine ? at : null, column.body);
      enlarged.show(now.layers, now.spot);
      // The arithmetic opens at the foot of the screen, and must not hide what was pressed.
      (enlarged.hidden ? column.body : enlarged).scrollIntoView({ block: "nearest" });
    };
  }

  const layoutOf = () => ({
    units: columns.map(([own]) => own.places),
    filters: columns.map(([, filters]) => filters?.places),
  });
  const wires = () => allWires(now.layers, layoutOf());

  function light() {
    const [{ layers, spot, sliding }, layout] = [now, layoutOf()];
    const path = spot && litPath(layers, layout, spot);
    columns.forEach((made, at) => {
      const onPath = layers[at].kind !== "dense" && path?.units[at];
      for (const [n, unit] of made.flatMap(({ units }) => [...units.entries()])) {
        unit.toggleAttribute("data-aside", Boolean(onPath && !onPath.includes(n)));
      }
    });
    return [
      spot?.layer !== layers.length - 1 && winningWires(layers, layout),
      spot && sliding && unreached(layers, layout, spot),
      path?.marks,
    ];
  }

  return Object.assign(diagram, {
    /**
     * While `sliding`, the spot's map is drawn only as far as the spot.
     * @param {Layer[]} layers @param {Spot?} spot
     */
    show(layers, spot, sliding = false) {
      const [before, was] = [now.layers, shape];
      now = { layers, spot, sliding };
      shape = layers.map((layer) => [layer.kind, shownMaps(layer), sideOf(layer)]).join();
      if (shape !== was) build();
      for (const [at, layer] of layers.entries()) {
        if (shape !== was || layer.maps !== before[at].maps) paint(columns[at], layer);
      }
      enlarged?.show(layers, spot);
      diagram.connect(wires, light);
    },
  });
}

/** @param {Layer} layer @returns {Column[]} */
function columnsFor({ kind, classes, filters, maps }) {
  if (classes) return [column("classes", answer)];
  const perRow = Math.ceil(maps[0].length / MOST_BARS);
  if (kind === "dense") return [column(perRow > 1 ? "cells" : "bars", bar, 0, perRow)];
  return (filters ? [kind, "filters"] : [kind]).map((each) => column(each, () => pixels(), 1));
}

/** One number of a vector, from −1 to 1. */
function bar() {
  const unit = div();
  /** @param {number} value */
  const show = (value) => {
    unit.className = value < 0 ? "below" : "";
    unit.style.setProperty("--size", Math.abs(value).toFixed(2));
  };
  return Object.assign(unit, { show });
}

/** @param {Column[]} columns @param {Layer} layer */
function paint([own, filters], layer) {
  const maps = shownMaps(layer).map((map) => layer.maps[map]);
  const [low, high] = [Math.min(-1e-9, ...maps.flat()), Math.max(1e-9, ...maps.flat())];
  own.name(layer.title, layer.note);
  if (layer.photo) copy(layer.photo, own.units[0]);
  else if (layer.kind === "picture") own.show(maps);
  else if (layer.classes) {
    const best = argmax(maps[0]);
    own.show(layer.classes.map((each, n) => ({ ...each, best: n === best && each.share > 0 })));
  } else if (layer.kind === "dense") {
    // A bar's length is exact. A cell's colour is eased, or small numbers would not show.
    const limit = layer.activation === "tanh" ? 1 : reach(maps[0]);
    const power = own.perRow > 1 ? 0.5 : 1;
    own.show(maps[0].map((value) => Math.sign(value) * Math.abs(value / limit) ** power));
  } else {
    // What is below zero is about to be dropped, so it is kept dimmer however large it is.
    /** @param {number} value */
    const shade = (value) => (value > 0 ? (value / high) ** 0.75 : -0.65 * (value / low) ** 0.75);
    const shaded = maps.map((map) => map.map(shade));
    own.show(shaded, 1);
  }
  filters?.name(layer.filters?.title, layer.filters?.note);
  filters?.resize(maps.length);
  shownMaps(layer).forEach((map, n) => {
    const weights = layer.neurons?.[map]?.weights[0];
    if (weights) filters?.units[n].show(weights, reach(weights));
  });
}
