// The sphere and the map of an exploration's items. Each says how many true neighbours it keeps.

import { div, fill, html } from "../core/dom.js";
import { percent, whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { bestView } from "../draw/best-view.js";
import { flatMap, WHOLE_MAP } from "../draw/flat-map.js";
import { scrambled } from "../draw/flat-marks.js";
import { DISC } from "../draw/kinds.js";
import { sphere } from "../draw/sphere.js";
import { button } from "../ui/controls.js";
import { pictureAt, shortName } from "./pictures.js";

const MOST_MOVING = 25_000; // dots
const REST = 200; // milliseconds
const OFFERED = 1500; // pictures that the sphere may choose from
/** @type {KindStyle} */
const DIMMED = { colour: "muted", path: DISC, hollow: false };

/** The sphere asks for the few pictures that have room, so only those are decoded. */
class Offered extends Map {
  /** @param {number[]} rows @param {(row: number) => Thumbnail | undefined} picture */
  constructor(rows, picture) {
    super();
    for (const row of rows) this.set(row, null);
    this.get = picture;
  }
}

/**
 * While a very large set moves, only an even sample of it is drawn. All come back when it rests.
 * @param {Exploration} exploration @param {Signal<number[]>} motion @param {() => void} draw
 */
function thinning(exploration, motion, draw) {
  let resting = 0;
  const stride = () => Math.ceil((exploration.space.value?.names.length ?? 0) / MOST_MOVING);
  motion.watch(() => {
    if (stride() < 2) return;
    const wasStill = !resting;
    clearTimeout(resting);
    resting = setTimeout(() => {
      resting = 0;
      draw();
    }, REST);
    if (wasStill) queueMicrotask(draw);
  });
  return (/** @type {Point[]} */ points) => {
    if (!resting) return points;
    const [step, some] = [stride(), points.map(() => /** @type {Point} */ (null))];
    for (let n = 0; n < points.length; n += step) {
      const row = Math.min(n + ((n / step) % step), points.length - 1); // kinds may come in turn
      some[row] = points[row];
    }
    for (const row of [exploration.chosen.value, ...(exploration.focus()?.near ?? [])])
      if (row >= 0) some[row] = points[row];
    return some;
  };
}

/** @param {Exploration} exploration */
export function sphereView(exploration) {
  const { chosen, selected, labelled } = exploration;
  const globe = sphere("Every item on a sphere", exploration.host.angles, (row) => chosen.set(row));
  /** @type {KindStyle[]} */
  let styles = [];
  exploration.follow([labelled, selected], () => {
    const lit = selected.value && new Set(selected.value.rows);
    const own = labelled.value.styles;
    styles = lit ? own.map((style, row) => (lit.has(row) ? style : DIMMED)) : own;
  });

  const thinned = thinning(exploration, exploration.host.angles, draw);
  function draw() {
    const [space, focus] = [/** @type {Space} */ (exploration.space.value), exploration.focus()];
    const some = scrambled(selected.value?.rows ?? [...space.names.keys()], OFFERED);
    const offered = [...(focus?.near ?? []), ...some];
    globe.show({
      points: thinned(space.sphere),
      styles,
      chosen: focus?.place,
      links: focus?.near,
      faded: !selected.value,
      picture: pictureAt(focus?.picture, arrived),
      thumbnails:
        space.thumbnails &&
        new Offered(offered, (row) => pictureAt(space.thumbnails?.[row], globe.redraw)),
      thumbnailSize: globe.clientWidth > 480 ? 38 : 28,
    });
  }
  let frame = 0;
  function arrived() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }
  exploration.follow([exploration.space, labelled, selected, chosen, exploration.found], draw);
  return globe;
}

/** Turn the sphere to where most kinds are in front, and apart. @param {Exploration} exploration */
export function faceTheKinds({ host: { angles }, space, labelled }) {
  angles.set(bestView(space.value?.sphere ?? [], labelled.value.styles, 3, angles.value));
}

/** @param {Exploration} exploration */
export function mapView(exploration) {
  const { chosen, selected, labelled, host } = exploration;
  const lasso = new Signal(false);
  const map = flatMap(
    "Every item on a flat map",
    host.camera,
    (row) => chosen.set(row),
    (rows, outline) => {
      lasso.set(false);
      const title = `${exploration.counted(rows.length)} in the region`;
      if (rows.length) exploration.select(rows, title, { outline });
    },
  );
  const selecting = button("Select a region", () => lasso.set(!lasso.value));
  lasso.watch((on) => {
    map.lasso = on;
    map.classList.toggle("draggable", on);
    selecting.ariaPressed = String(on);
    selecting.textContent = on ? "Draw round it" : "Select a region";
  });
  const fitting = button("Fit all", () => host.camera.set(WHOLE_MAP), {
    title: "Show the whole map",
  });
  const tools = div(
    "controls map-tools",
    selecting,
    button("+", () => map.zoomBy(1.8), { "aria-label": "Zoom in" }),
    button("−", () => map.zoomBy(1 / 1.8), { "aria-label": "Zoom out" }),
    fitting,
  );
  const pending = html("p", { class: "pending" }, "Drawing the map…");

  /** @type {Set<number>?} */
  let lit = null;
  /** @type {string[] | undefined} */
  let names;
  selected.watch((now) => (lit = now && new Set(now.rows)));
  exploration.follow([exploration.space], (space) => (names = space.names.map(shortName)));
  const thinned = thinning(exploration, host.camera, draw);
  function draw() {
    const [space, focus] = [/** @type {Space} */ (exploration.space.value), exploration.focus()];
    [pending.hidden, tools.hidden] = [Boolean(space.map), !space.map];
    map.show({
      points: space.map ? thinned(space.map) : [],
      styles: labelled.value.styles,
      chosen: focus?.row,
      links: focus?.near,
      faded: Boolean(focus?.name),
      lit,
      outline: selected.value?.outline,
      names,
      picture: space.thumbnails && ((row) => pictureAt(space.thumbnails?.[row], map.redraw)),
    });
  }
  exploration.follow([exploration.space, labelled, selected, chosen, exploration.found], draw);
  return div("mapping", map, pending, tools);
}

/** So that nobody reads more into a view than it holds. @param {Exploration} exploration */
export function keeps(exploration) {
  const element = html("p", { class: "hint keeps" });
  exploration.follow([exploration.space, exploration.host.view], (space) => {
    const view = exploration.host.view.value;
    const share = { sphere: space.sphere_keeps, map: space.map_keeps, grid: undefined }[view];
    if (share === undefined) return fill(element);
    const count = space.neighbours?.[0].length ?? 0;
    const warning = view === "map" ? "Its gaps mean little." : "See the Map for detail.";
    const kept = share * count < 1 ? "under 1" : `about ${whole(Math.round(share * count))}`;
    const average = ` of true neighbours: ${kept} of the nearest ${count}. `;
    fill(element, `The ${view} keeps `, html("b", {}, percent(share, 0)), average, warning);
  });
  return element;
}
