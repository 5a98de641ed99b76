// Six pictures on a circle, as vectors of two numbers that can be dragged round it.

import { ask } from "../../../core/api.js";
import { div, fill, html, svg } from "../../../core/dom.js";
import { drag, keyboard, place } from "../../../core/drag.js";
import { clamp } from "../../../core/numbers.js";
import { job } from "../../../core/signals.js";
import { pixels } from "../../../draw/pixels.js";

export const GROUPS = [0, 0, 1, 1, 2, 2];
export const KINDS = ["cross", "square", "disc"];
export const NAMES = GROUPS.map((group, n) => `${n % 2 ? "second" : "first"} ${KINDS[group]}`);
const PICTURES = [24, 8, 1, 5, 2, 6].map((n) => `held-out/${n}`);
// In hundredths of the width: the circle, and how far out the pictures stand.
const [RADIUS, OUT] = [30, 42];
const [KEY_STEP, ROOM] = [5, 25]; // degrees: of an arrow key, and between two pictures

export const ringPictures = job([], async () => {
  const { pictures } = await ask("pictures", { pictures: PICTURES, decimals: 2 });
  return pictures.map((picture) => picture.flat());
});

/** @param {number} degrees */
function at(degrees, radius = RADIUS) {
  const angle = (degrees * Math.PI) / 180;
  return [50 + radius * Math.cos(angle), 50 - radius * Math.sin(angle)];
}

/** A line from one dot to another. @param {number} from @param {number} to @param {Attributes} look */
export const chord = (from, to, look) => svg("path", { d: `M${at(from)}L${at(to)}`, ...look });

/** Just inside the circle, as long as the dot's slope is steep. @param {number} from @param {number} slope */
export function arrow(from, slope) {
  const [turn, radius] = [clamp(-25 * slope, -16, 16), RADIUS - 3.4];
  if (Math.abs(turn) < 2) return null;
  const [to, back] = [from + turn + 5 * Math.sign(turn), from + turn];
  const arc = `M${at(from, radius)}A${radius} ${radius} 0 0 ${turn > 0 ? 0 : 1} ${at(back, radius)}`;
  const head = `M${at(to, radius)}L${at(back, radius - 1.4)}L${at(back, radius + 1.4)}z`;
  return svg("g", { class: "push" }, svg("path", { d: arc }), svg("path", { d: head }));
}

/** Pictures shuffle aside, so that none hides another when their dots meet. @param {number[]} angles */
function spreadOut(angles) {
  const places = [...angles];
  for (let round = 0; round < 20; round++) {
    places.forEach((_, a) => {
      for (let b = 0; b < a; b++) {
        const gap = ((places[a] - places[b] + 900) % 360) - 180;
        const push = (Math.max(ROOM - Math.abs(gap), 0) / 2) * (Math.sign(gap) || 1);
        [places[a], places[b]] = [places[a] + push, places[b] - push];
      }
    });
  }
  return places;
}

/** `move` gets all the angles, and the dot that moved. @param {(angles: number[], dot: number) => void} move */
export function ring(move) {
  /** @type {number[]} */
  let angles = [];
  const [marks, spokes] = [svg("g", { class: "answer" }), svg("g")];
  const circle = svg("circle", { cx: 50, cy: 50, r: RADIUS });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    circle,
    marks,
    spokes,
  );
  const faces = GROUPS.map(() => pixels());
  /** @param {number} dot @param {number} to */
  const turn = (dot, to) =>
    move(
      angles.map((angle, n) => Math.round((n === dot ? to : angle) + 360) % 360),
      dot,
    );
  const handles = faces.map((face, n) => {
    const handle = html("div", { style: `--colour: var(--kind${GROUPS[n]})` }, face);
    keyboard(handle, `The ${NAMES[n]}`, "Arrow keys move it round the circle.", ([x, y]) =>
      turn(n, angles[n] - KEY_STEP * (x + y)),
    );
    return handle;
  });
  const element = div("ring", drawing, handles);
  drag(element, (_, down) => {
    const dot = handles.findIndex((handle) => handle.contains(/** @type {Node} */ (down.target)));
    if (dot < 0) return;
    /** @param {Pair} where */
    const bearing = ([x, y]) => (Math.atan2(0.5 - y, x - 0.5) * 180) / Math.PI;
    const grip = angles[dot] - bearing(place(element, down));
    turn(dot, angles[dot]);
    return { move: (path) => turn(dot, 360 + grip + bearing(path[path.length - 1])) };
  });
  ringPictures.watch((all) => all?.forEach((values, n) => void faces[n].show(values)));

  /** @param {number[]} given */
  function show(given, chosen = -1) {
    angles = given;
    const places = spreadOut(angles).map((angle) => at(angle, OUT));
    handles.forEach((handle, n) => {
      [handle.style.left, handle.style.top] = places[n].map((along) => `${along}%`);
      handle.classList.toggle("chosen", n === chosen);
    });
    const drawn = angles.map((angle, n) => {
      const [[cx, cy], ink] = [at(angle), `var(--kind${GROUPS[n]})`];
      return [
        svg("path", { class: "spoke", d: `M${cx} ${cy}L${places[n]}`, stroke: ink }),
        svg("circle", { cx, cy, r: 1.6, fill: ink }),
      ];
    });
    fill(spokes, drawn);
  }
  return Object.assign(element, { show, mark: (/** @type {Child} */ drawn) => fill(marks, drawn) });
}
