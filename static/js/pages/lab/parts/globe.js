// The workbench's sphere: every picture, turned so that the kinds can be told apart.

import { div, fill, html } from "../../../core/dom.js";
import { range, sum } from "../../../core/numbers.js";
import { flag } from "../../../core/settings.js";
import { Signal } from "../../../core/signals.js";
import { sphere } from "../../../draw/sphere.js";
import { clusters } from "../../../draw/sphere-marks.js";
import { mosaic } from "../../../draw/sphere-mosaic.js";
import { projector, view } from "../../../draw/turning.js";
import { fileOf } from "../collection/pictures.js";
import { derive } from "../state/background.js";
import { source } from "../state/choices.js";

const SIDE = 112; // of a decoded thumbnail: the largest that is drawn, on a sharp screen
const FRAME_INTERVAL = 200; // milliseconds

/** Thumbnails, or dots. Shapes and digits start as dots, which show a training best. */
export const spread = new Signal(false);
const spreading = { own: flag("spread", true), supplied: flag("spread-supplied") };
const spreadingNow = () => spreading[source.value === "own" ? "own" : "supplied"];
derive(spread, [source, spreading.own, spreading.supplied], () => spreadingNow().value);
spread.watch((is) => spreadingNow().set(is));

const turned = view("training-view", [-0.1, -0.6]);

/** The lab chooses the view until the learner does, and only theirs goes in the address. @extends {Signal<number[]>} */
class View extends Signal {
  /** @param {number[]} angles */
  set(angles) {
    turned.set(angles);
  }
  /** @param {number[]} angles */
  take(angles) {
    super.set(angles);
  }
}
const angles = new View(turned.value);
turned.watch((now) => angles.take(now));

const VIEWS = range(16).flatMap((n) =>
  [-1.2, -0.6, 0, 0.6, 1.2].map((tilt) => [(n * Math.PI) / 8, tilt]),
);

/** Turn to where the kinds lie furthest apart, if that is much better. @param {Point[]} points @param {KindStyle[]} styles */
function showKindsApart(points, styles) {
  const centres = clusters(points, styles).map(({ centre }) => centre);
  if (turned.value !== turned.initial || centres.length < 2) return;
  const facing = spread.value ? 0.4 : 3; // dots on the far side are faint
  /** @param {number[]} from */
  const merit = (from) => {
    const seen = centres.map(projector(from, 1, 1));
    /** @param {number[]} a @param {number[]} b */
    const apart = (a, b) => (a === b ? 1.2 : Math.min(Math.hypot(a[0] - b[0], a[1] - b[1]), 1.2));
    return sum(
      seen.map(
        (a) => Math.min(...seen.map((b) => apart(a, b))) + facing * (Math.min(a[2], 0.3) + 1),
      ),
    );
  };
  const best = VIEWS.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  if (merit(best) > 1.04 * merit(angles.value)) angles.take(best);
}

/** By the picture's grey pixels, which stay the same list whatever else changes. @type {WeakMap<number[], Thumbnail | undefined>} */
const decoded = new WeakMap();

/** @param {Blob} file */
async function squareOf(file) {
  const [image, canvas] = [
    await createImageBitmap(file),
    html("canvas", { width: SIDE, height: SIDE }),
  ];
  const crop = Math.min(image.width, image.height);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(
    image,
    (image.width - crop) / 2,
    (image.height - crop) / 2,
    crop,
    crop,
    0,
    0,
    SIDE,
    SIDE,
  );
  image.close();
  return canvas;
}

/** @param {string} label @param {(picture: Item) => void} [choose] */
export function globe(label, choose) {
  /** @type {Placed} */
  let placed = { items: [], points: [], styleOf: () => styles[0] };
  /** @type {KindStyle[]} */
  let styles = [];
  /** @type {Answer?} */
  let answer = null;
  /** The picture of a drawing or a frame. @type {Thumbnail | undefined} */
  let outsider;
  const element = sphere(label, angles, choose && ((n) => choose(placed.items[n])));
  const tiles = mosaic(element.redraw);
  const corner = element.appendChild(div("stranger"));
  let [isDue, marked] = [false, 0];

  /** Undefined until it has been decoded. @param {Item} item */
  function thumbnailOf(item) {
    if (!item.image) return item.grey;
    if (!decoded.has(item.grey)) {
      decoded.set(item.grey, undefined);
      squareOf(fileOf(item)).then((square) => {
        decoded.set(item.grey, square);
        if (!isDue) requestAnimationFrame(draw);
        isDue = true;
      });
    }
    return decoded.get(item.grey);
  }

  function draw() {
    isDue = false;
    const { items, points } = placed;
    const picture = answer && "picture" in answer.tried ? answer.tried.picture : null;
    const own = picture ? items.findIndex(({ id }) => id === picture.id) : -1;
    const image = picture ? thumbnailOf(picture) : (answer?.seen ?? outsider);
    // Any vector has some place on the sphere, but a stranger's would mean nothing.
    const isStranger = own < 0 && answer?.unlike;
    const chosen = own >= 0 ? points[own] : isStranger ? null : answer?.place;
    fill(corner, isStranger && [image instanceof HTMLCanvasElement && image, "fits nowhere"]);
    const [isSpread, nearest] = [spread.value, answer?.nearest.map(({ index }) => index) ?? []];
    element.show({
      points,
      styles,
      chosen,
      steady: true,
      labels: isSpread ? "plain" : true,
      links: isSpread ? [] : nearest,
      picture: image,
      mosaic: tiles.lay({
        styles,
        linked: isSpread && chosen ? nearest : [],
        own: chosen ? own : -1,
        keys: items.map(({ grey }) => grey),
        // Making room for a camera's frames would keep all the rest on the move.
        makeRoom: !(answer && "frame" in answer.tried),
        thumbnail: isSpread ? (n) => thumbnailOf(items[n]) : null,
      }),
    });
  }
  spread.watch(draw);

  return Object.assign(element, {
    tiles,
    /** @param {Placed} next @param {boolean} settled False for an epoch on the way. */
    place(next, settled) {
      if (next === placed) return;
      [placed, answer] = [next, null];
      styles = next.items.map(({ kind }) => next.styleOf(kind));
      if (settled) {
        tiles.slowly();
        showKindsApart(next.points, styles);
      }
      draw();
    },
    /** @param {Answer?} next */
    async mark(next) {
      // A camera's answers come faster than the eye can follow here, and each costs a painting.
      const isFrame = next && "frame" in next.tried;
      if (isFrame && answer && performance.now() - marked < FRAME_INTERVAL) return;
      marked = performance.now();
      answer = next?.model === placed ? next : null;
      if (answer && !answer.seen && answer.image) outsider = await squareOf(answer.image);
      draw();
    },
  });
}
