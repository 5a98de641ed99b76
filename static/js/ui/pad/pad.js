// The drawing pad. It only gathers strokes and shows them; it never waits for the server.

import { drag, keyboard } from "../../core/drag.js";
import { clamp } from "../../core/numbers.js";
import { colour, surface } from "../../draw/surface.js";
import { BEYOND, PAD } from "./strokes.js";

export const PEN = 14;
const KEY_STEP = 16;
const HELP = "Space puts the pen down or lifts it, and the arrow keys move it.";

/**
 * `change` gets all the strokes each time they grow, and once more on release. `begun` is true
 * for the first point of a stroke.
 * @param {(strokes: Strokes, begun: boolean) => void} change
 */
export function pad(change, label = "Drawing pad") {
  /** @type {Strokes} */
  let strokes = [];
  /** @type {Pair} */
  let nib = [PAD / 2, PAD / 4];
  /** @type {HTMLCanvasElement | undefined} */
  let backdrop;
  let [nibDown, byKeys] = [false, false];

  const element = surface("pad", (pen, size) => {
    pen.scale(size / PAD, size / PAD);
    inkStrokes(pen, strokes);
    if (!strokes.length) {
      const invitation = backdrop ? "Draw your own here" : "Draw here";
      invite(pen, size, byKeys ? "Space, then arrow keys" : invitation, backdrop);
    }
    if (!byKeys) return;
    pen.strokeStyle = colour("focus");
    pen.lineWidth = nibDown ? 5 : 2;
    pen.strokeRect(nib[0] - 8, nib[1] - 8, 16, 16);
  });

  /** @param {Pair} point */
  const begin = (point) => change([...strokes, [point]], true);
  /** @param {Pair[]} points */
  function extend(points) {
    const stroke = [...(strokes.at(-1) ?? [])];
    for (const point of points) if (String(point) !== String(stroke.at(-1))) stroke.push(point);
    if (stroke.length) change([...strokes.slice(0, -1), stroke], false);
  }
  /** @param {Pair} at */
  const inUnits = (at) =>
    /** @type {Pair} */ (at.map((share) => clamp(Math.round(share * PAD), -BEYOND, BEYOND - 1)));

  drag(element, (at) => {
    byKeys = nibDown = false;
    begin(inUnits(at));
    return {
      move: (path) => extend(path.map(inUnits)),
      release: () => extend([]),
      retract: () => change(strokes.slice(0, -1), false),
    };
  });

  /** @param {Pair} step */
  function moveNib(step) {
    nib = /** @type {Pair} */ (nib.map((at, n) => clamp(at + KEY_STEP * step[n], 0, PAD)));
    byKeys = true;
    if (nibDown) extend([nib]);
    element.redraw();
  }
  function lowerOrLift() {
    [nibDown, byKeys] = [!nibDown, true];
    if (nibDown) begin(nib);
    element.redraw();
  }
  keyboard(element, label, HELP, moveNib, { " ": lowerOrLift, Enter: lowerOrLift });
  element.onblur = () => {
    byKeys = nibDown = false;
    element.redraw();
  };

  return Object.assign(element, {
    /**
     * With no strokes, `picture` shows faintly.
     * @param {Strokes} next
     * @param {HTMLCanvasElement} [picture]
     */
    show(next, picture) {
      [strokes, backdrop] = [next, picture];
      element.redraw();
    },
  });
}

/**
 * An empty pad's words, under the picture if there is one.
 * @param {CanvasRenderingContext2D} pen @param {number} size @param {string} words
 * @param {HTMLCanvasElement} [picture]
 */
function invite(pen, size, words, picture) {
  [pen.globalAlpha, pen.imageSmoothingEnabled] = [0.75, false];
  pen.globalCompositeOperation = "lighten";
  if (picture) pen.drawImage(picture, 34, 18, PAD - 68, PAD - 68);
  [pen.globalAlpha, pen.fillStyle, pen.textAlign] = [1, "#fff", "center"];
  pen.font = `600 ${Math.max(13, (14 * PAD) / size)}px ${getComputedStyle(pen.canvas).fontFamily}`;
  pen.fillText(words, PAD / 2, picture ? PAD - 18 : PAD / 2 + 6);
}

/** @param {CanvasRenderingContext2D} pen @param {Strokes} strokes */
export function inkStrokes(pen, strokes) {
  [pen.strokeStyle, pen.lineWidth, pen.lineCap, pen.lineJoin] = ["#fff", PEN, "round", "round"];
  pen.beginPath();
  for (const stroke of strokes) {
    pen.moveTo(stroke[0][0] - 0.01, stroke[0][1]); // so that a lone point shows as a dot
    for (const [x, y] of stroke) pen.lineTo(x, y);
  }
  pen.stroke();
}
