// Items' pictures: decoded for a canvas only when it asks, and as buttons in the page.

import { div, html } from "../core/dom.js";
import { tag } from "../draw/kinds.js";
import { button } from "../ui/controls.js";

const MOST_DECODED = 3000;
const COARSE = 32; // pixels; a picture this small keeps its square pixels when enlarged

/** By their URLs, and undefined while on the way. @type {Map<string, Thumbnail | undefined>} */
const decoded = new Map();
/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {string | null | undefined} url @param {() => void} redraw Called once it is ready. */
export function pictureAt(url, redraw) {
  if (!url) return undefined;
  if (!decoded.has(url)) {
    if (decoded.size > MOST_DECODED) decoded.delete(String(decoded.keys().next().value));
    decoded.set(url, undefined);
    const image = html("img", { src: url });
    image.onload = () => {
      decoded.set(url, image.width > COARSE ? image : enlarged(image));
      for (const each of waiting) each();
    };
  }
  waiting.add(redraw);
  return decoded.get(url);
}

/** @param {HTMLImageElement} image */
function enlarged(image) {
  const canvas = html("canvas", { width: 6 * image.width, height: 6 * image.height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {string} src */
export function imageOf(src) {
  const image = html("img", { src, alt: "", draggable: false });
  image.onload = () => image.classList.toggle("coarse", image.naturalWidth <= COARSE);
  return image;
}

/** The part of a name that tells files apart. @param {string} name */
export const shortName = (name) => name.replace(/^.*\/(?=[^/]+\.\w{3,4}$)/, "");

/** A bare number beside a marker or a cosine would be taken for a value. @param {string} kind */
export const kindName = (kind) => (/^\d+$/.test(kind) ? `kind ${kind}` : kind);

/** @param {Exploration} exploration @param {string} kind */
export const kindTag = (exploration, kind) =>
  tag(kindName(kind) || "no label", exploration.labelled.value.styleOf(kind));

/**
 * An item to press: its picture, or its name and label where it has none.
 * @param {Exploration} exploration @param {number} row @param {string} key @param {Child} [caption]
 */
export function tile(exploration, row, key, caption) {
  const { names, thumbnails } = /** @type {Space} */ (exploration.space.value);
  const { labels, styles } = exploration.labelled.value;
  const [url, label] = [thumbnails?.[row], labels[row]];
  const about = label ? `${names[row]}, ${label}` : names[row];
  const words = [html("b", {}, shortName(names[row])), label && kindTag(exploration, label)];
  const face = url ? [imageOf(url), html("span", { class: "unseen" }, about)] : div("words", words);
  return button([face, caption && html("small", {}, caption)], () => exploration.chosen.set(row), {
    class: "thumbnail framed item",
    title: about,
    style: `--colour: var(--${styles[row].colour})`,
    "data-row": row,
    "data-key": key,
  });
}

/** @param {Space} space @param {Child} tiles */
export const tiles = (space, tiles) =>
  div(space.thumbnails ? "thumbnails" : "thumbnails named", tiles);
