// A whole network at once, drawn from a list of layers. Pointing at a cell lights what made it.

import { div, fill, svg } from "../../core/dom.js";
import { cellAt, keyboard, place } from "../../core/drag.js";
import { argmax, clamp } from "../../core/numbers.js";
import { columnFor, filtersColumn, MOST_BARS } from "./columns.js";
import { shownMaps, sideOf } from "./layers.js";
import { allWires, endsOf, litPath, unitOf, unreached, winningWires } from "./wires.js";

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./layers.js").Spot} Spot
 * @typedef {import("./columns.js").Column} Column
 */

/**
 * The style sheet lays the columns out, and the wires are drawn to wherever it put them.
 * @param {(spot: Spot) => void} point Told of the cell under the pointer or the arrow keys.
 * @param {number} narrowest The width of screen below which it runs from top to bottom.
 */
export function networkDiagram(point, narrowest = 760) {
  const [wires, lit] = ["wires", "lit"].map((name) =>
    svg("svg", { class: name, preserveAspectRatio: "none", "aria-hidden": true }),
  );
  const element = div("network");
  const narrow = matchMedia(`screen and (width < ${narrowest}px)`);
  /** Fetched when first wanted, which only a phone does. @type {ReturnType<typeof import("./close-up.js").closeUp> | undefined} */
  let enlarged;
  /** @type {{ layers: Layer[], spot: Spot?, sliding: boolean }} */
  let now = { layers: [], spot: null, sliding: false };
  /** Both by layer. @type {{ main: Column, filters?: Column }[]} */
  let columns = [];
  /** @type {import("./wires.js").Layout?} */
  let layout = null;
  let [shape, measuredAt] = ["", ""];
  const size = () => `${element.offsetWidth} ${element.offsetHeight}`;

  function build() {
    columns = now.layers.map((layer, at) => {
      const [main, filters] = [columnFor(layer), layer.filters && filtersColumn(layer)];
      listen(main, Math.max(at, 1), at === 0);
      if (filters) listen(filters, at, true);
      if (at) listenToKeys(main, at);
      return { main, filters };
    });
    const elements = columns.map(({ main, filters }) => [filters?.element, main.element]);
    fill(element, wires, elements, lit, enlarged);
  }

  /** The spot in a layer to start from: the present one, or its first map's strongest cell. */
  function startIn(/** @type {number} */ layer) {
    const [map] = shownMaps(now.layers[layer]);
    const strongest = { layer, map, cell: argmax(now.layers[layer].maps[map]) };
    return now.spot?.layer === layer ? now.spot : strongest;
  }

  /**
   * The picture and the filters `lead` to the first maps: one chooses the cell, the other the map.
   * @param {Column} column @param {number} at @param {boolean} lead
   */
  function listen({ body, units }, at, lead) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const unit = units.findIndex((each) => each.contains(/** @type {Node} */ (event.target)));
      // Only a press takes over from a filter that is sliding.
      if (unit < 0 || (now.sliding && event.type === "pointermove")) return;
      const layer = now.layers[at];
      if (layer.kind === "dense") return point({ layer: at, map: 0, cell: unit });
      const side = sideOf(layer);
      const [x, y] = place(units[unit], event);
      const [map, cell] = [shownMaps(layer)[unit], cellAt(side, x * side, y * side)];
      if (!lead) point({ layer: at, map, cell });
      else point({ ...startIn(at), ...(body === columns[0].main.body ? { cell } : { map }) });
    };
    body.onpointerdown = body.onpointermove = follow;
    body.onclick = async () => {
      if (!narrow.matches) return;
      const { kind, maps } = now.layers[at];
      const isFine =
        !lead && !now.layers[0].photo && (kind !== "dense" || maps[0].length > MOST_BARS);
      const { closeUp } = await import("./close-up.js");
      enlarged ??= element.appendChild(closeUp(point));
      enlarged.open(isFine ? at : null, body);
      enlarged.show(now.layers, now.spot);
      // The arithmetic opens at the foot of the screen, and must not hide what was pressed.
      (enlarged.hidden ? body : enlarged).scrollIntoView({ block: "nearest" });
    };
  }

  /** @param {Column} column @param {number} at */
  function listenToKeys({ body, units, perRow }, at) {
    /** @param {Pair} step */
    const arrow = (step) => {
      const [layer, from] = [now.layers[at], startIn(at)];
      // Units are stacked downwards, or on a phone sideways.
      const stacked = narrow.matches ? 0 : 1;
      if (layer.kind === "dense") {
        const cell = from.cell + perRow * step[stacked] + step[1 - stacked];
        return point({ ...from, cell: clamp(cell, 0, units.length - 1) });
      }
      const side = sideOf(layer);
      const to = [(from.cell % side) + step[0], Math.floor(from.cell / side) + step[1]];
      const along = clamp(side * unitOf(layer, from) + to[stacked], 0, side * units.length - 1);
      const [x, y] = to.with(stacked, along % side);
      point({
        layer: at,
        map: shownMaps(layer)[Math.floor(along / side)],
        cell: cellAt(side, x, y),
      });
    };
    /** @param {number} by */
    const skip = (by) => () => {
      const [layer, from] = [now.layers[at], startIn(at)];
      point({ ...from, map: shownMaps(layer)[unitOf(layer, from) + by] ?? from.map });
    };
    const { kind, classes } = now.layers[at];
    const name = kind === "dense" ? (classes ? "the scores" : "the vector") : kind;
    const help = "Arrow keys move between cells, and Page Up and Page Down between maps.";
    keyboard(body, `Layer ${at}: ${name}`, help, arrow, { PageUp: skip(-1), PageDown: skip(1) });
    body.onfocus = () => body.matches(":focus-visible") && point(startIn(at));
  }

  function measure() {
    const [frame, down] = [element.getBoundingClientRect(), narrow.matches];
    measuredAt = size();
    if (!frame.width || !columns.length) return;
    /** @param {Element} part */
    const boxOf = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x - frame.x, y: y - frame.y, width, height };
    };
    /** Wires stop at the edge of a folded vector's row. @param {Column} column */
    const places = ({ units, perRow }) =>
      units.map(boxOf).map((box, n, all) => {
        const [first, last] = [all[n - (n % perRow)], all[n - (n % perRow) + perRow - 1] ?? box];
        const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
        return { box, ...endsOf({ ...first, width, height }, down) };
      });
    layout = { down, units: columns.map(({ main }) => places(main)), filters: [] };
    for (const [at, { filters }] of columns.entries()) {
      if (filters) layout.filters[at] = places(filters);
    }
    for (const drawing of [wires, lit]) {
      drawing.setAttribute("viewBox", `0 0 ${frame.width} ${frame.height}`);
    }
    fill(wires, allWires(now.layers, layout));
    light();
  }

  function light() {
    const { layers, spot, sliding } = now;
    if (!layout) return;
    const path = spot && litPath(layers, layout, spot);
    fill(
      lit,
      spot?.layer !== layers.length - 1 && winningWires(layers, layout),
      spot && sliding && unreached(layers, layout, spot),
      path?.marks,
    );
    columns.forEach(({ main, filters }, at) => {
      const onPath = layers[at].kind !== "dense" && path?.units[at];
      for (const units of [main.units, filters?.units ?? []]) {
        for (const [n, unit] of units.entries()) {
          unit.toggleAttribute("data-aside", Boolean(onPath && !onPath.includes(n)));
        }
      }
    });
  }

  const turn = () => element.classList.toggle("down", narrow.matches);
  narrow.addEventListener("change", turn);
  turn();
  // Building it changes its size too, and hundreds of wires need not be drawn twice.
  new ResizeObserver(() => size() !== measuredAt && measure()).observe(element);

  return Object.assign(element, {
    /**
     * While `sliding`, the spot's map is drawn only as far as the spot.
     * @param {Layer[]} layers @param {Spot?} spot
     */
    show(layers, spot, sliding = false) {
      const [before, was] = [now.layers, shape];
      now = { layers, spot, sliding };
      shape = layers.map((layer) => [layer.kind, shownMaps(layer), sideOf(layer)]).join();
      if (shape !== was) build();
      for (const [at, { main, filters }] of columns.entries()) {
        if (shape === was && layers[at].maps === before[at].maps) continue;
        main.show(layers[at]);
        filters?.show(layers[at]);
      }
      enlarged?.show(layers, spot);
      if (shape === was) light();
      else measure();
    },
  });
}
