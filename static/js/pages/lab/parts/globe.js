// The workbench's sphere: every picture, turned so that the kinds can be told apart.

import { div, fill, html } from "../../../core/dom.js";
import { place } from "../../../core/drag.js";
import { flag } from "../../../core/settings.js";
import { Signal } from "../../../core/signals.js";
import { tag } from "../../../draw/kinds.js";
import { sphere } from "../../../draw/sphere.js";
import { clusters } from "../../../draw/sphere-marks.js";
import { mosaic } from "../../../draw/sphere-mosaic.js";
import { fileOf } from "../collection/pictures.js";
import { derive } from "../state/background.js";
import { source } from "../state/choices.js";
import { active, model } from "../state/model.js";
import { changes } from "./changes.js";
import { thumb, tinted } from "./thumb.js";
import { angles, showKindsApart } from "./viewpoint.js";

const LARGEST = 160; // pixels across a decoded picture: the chosen one, on a sharp screen
const MOST_LISTED = 10; // kinds in the key
const FRAME_INTERVAL = 200; // milliseconds
const CROWD = 150; // pictures

/** Thumbnails, or dots. Shapes and digits start as dots, which show a training best. */
export const spread = new Signal(false);
const spreading = { own: flag("spread", true), supplied: flag("spread-supplied") };
const spreadingNow = () => spreading[source.value === "own" ? "own" : "supplied"];
derive(spread, [source, spreading.own, spreading.supplied], () => spreadingNow().value);
spread.watch((is) => spreadingNow().set(is));

/** By the picture's grey pixels, which stay the same list whatever else changes. @type {WeakMap<number[], Thumbnail | undefined>} */
const decoded = new WeakMap();

/** The middle of an image. @param {Blob} file */
async function squareOf(file) {
  const image = await createImageBitmap(file);
  const canvas = html("canvas", { width: LARGEST, height: LARGEST });
  const crop = Math.min(image.width, image.height);
  const [left, top] = [(image.width - crop) / 2, (image.height - crop) / 2];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, left, top, crop, crop, 0, 0, LARGEST, LARGEST);
  image.close();
  return canvas;
}

/** @param {Answer} answer */
function pictureOf({ tried, seen, image }) {
  if (!("picture" in tried)) return seen ?? (image && squareOf(image));
  return tried.picture.image ? squareOf(fileOf(tried.picture)) : tried.picture.grey;
}

/** @param {string} label @param {(picture: Item) => void} [choose] */
export function globe(label, choose) {
  /** @type {Placed} */
  let placed = { items: [], points: [], styleOf: () => styles[0] };
  /** @type {KindStyle[]} */
  let styles = [];
  /** @type {Answer?} */
  let answer = null;
  /** The same, or a newer one whose picture is being decoded. @type {Answer?} */
  let latest = null;
  /** The picture that was answered. @type {Thumbnail | undefined} */
  let image;
  const element = sphere(label, angles, choose && ((n) => choose(placed.items[n])));
  // The server is often this same computer, and the network on its way needs it more than a glide.
  const isSparing = () => placed.items.length > CROWD && model.value?.encoder !== active.value;
  // Milliseconds between paintings then. Pixels that only stand in are hardly worth watching.
  const sparingInterval = () => (model.value?.encoder === "colours" ? 250 : 80);
  let rest = 0;
  const tiles = mosaic(() => {
    clearTimeout(rest);
    if (isSparing()) rest = setTimeout(element.redraw, sparingInterval());
    else element.redraw();
  });
  const corner = element.appendChild(div("stranger"));
  let [isDue, marked] = [false, 0];

  /** Undefined until it has been decoded. @param {Item} item */
  function thumbnailOf(item) {
    if (!item.image) return item.grey;
    if (!decoded.has(item.grey)) {
      decoded.set(item.grey, undefined);
      // Not through a Blob, which would cost two journeys to another process.
      const loading = html("img", { src: item.image });
      loading.onload = () => {
        decoded.set(item.grey, loading);
        if (!isDue) setTimeout(draw, isSparing() ? sparingInterval() : 0);
        isDue = true;
      };
    }
    return decoded.get(item.grey);
  }

  function draw() {
    isDue = false;
    const { items, points } = placed;
    const picture = answer && "picture" in answer.tried ? answer.tried.picture : null;
    const own = picture ? items.findIndex(({ id }) => id === picture.id) : -1;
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
      labels: isSpread ? "centred" : true,
      links: isSpread ? [] : nearest,
      picture: image,
      mosaic: tiles.lay({
        points,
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

  // In a crowd each picture is small, so the one under the mouse is shown large.
  const peek = element.appendChild(html("div", { class: "peek", "aria-hidden": true, hidden: "" }));
  /** @type {Item | undefined} */
  let peeked;
  element.addEventListener("pointermove", (event) => {
    const [x, y] = place(element, event).map((share) => share * element.clientWidth);
    const item =
      event.pointerType === "mouse" && !event.buttons && placed.items[element.indexAt([x, y])];
    peek.hidden = !item;
    if (!item) return;
    if (item !== peeked) fill(peek, thumb(item), html("span", {}, item.kind || "no kind"));
    peeked = item;
    peek.style.cssText = `${tinted(placed.styleOf(item.kind))}; left: ${x}px; top: ${y}px`;
  });
  for (const type of ["pointerleave", "pointerdown"])
    element.addEventListener(type, () => (peek.hidden = true));

  // A scattered kind has no one place for a label, so a key names its colour.
  const [key, changed] = [div("key"), changes()];
  function listUnlabelled() {
    const labelled = new Set(clusters(placed.points, styles).map(({ style }) => style));
    const drawn = new Set(styles.filter((style, n) => style.name && placed.points[n]));
    const rest = [...drawn].filter((style) => !labelled.has(style));
    if (!changed(rest)) return;
    const tags = rest.slice(0, MOST_LISTED).map((style) => tag(style.name, style));
    const more = rest.length - tags.length;
    fill(key, tags.length > 0 && [html("span", {}, "Also here:"), tags], more > 0 && `+${more}`);
  }

  return Object.assign(element, {
    tiles,
    key,
    /** @param {Placed} next @param {boolean} settled False for an epoch on the way. */
    place(next, settled) {
      if (next === placed) return;
      [placed, answer] = [next, null];
      styles = next.items.map(({ kind }) => next.styleOf(kind));
      listUnlabelled();
      if (settled) {
        tiles.slowly();
        showKindsApart(next.points, styles, spread.value ? 0.4 : 3); // far dots are faint
      }
      draw();
    },
    /** @param {Answer?} next */
    async mark(next) {
      // A camera's answers come faster than the eye can follow here, and each costs a painting.
      const isFrame = next && "frame" in next.tried;
      if (isFrame && answer && performance.now() - marked < FRAME_INTERVAL) return;
      marked = performance.now();
      const given = next?.model === placed ? next : null;
      latest = given;
      if (given === answer) return; // a training says so again at every epoch
      const picture = given ? await pictureOf(given) : undefined;
      if (given !== latest || (given && given.model !== placed)) return;
      [answer, image] = [given, picture];
      draw();
    },
  });
}
