// Square pictures with crisp pixels, on the site's two fixed scales.

import { html } from "../core/dom.js";

// The style sheet's --positive and --negative.
const [POSITIVE, NEGATIVE] = [
  [255, 143, 82],
  [71, 151, 255],
];

/**
 * Grey from 0 (black) to 1 (white); or, given a `limit`, orange above zero and blue below.
 * @param {number[]} values @param {number} [limit]
 */
function imageData(values, limit) {
  const side = Math.sqrt(values.length);
  const image = new ImageData(side, side);
  const { data } = image;
  values.forEach((value, n) => {
    if (limit) data.set(value > 0 ? POSITIVE : NEGATIVE, 4 * n);
    else data.fill(255 * value, 4 * n, 4 * n + 3);
    data[4 * n + 3] = limit ? (255 * Math.abs(value)) / limit : 255;
  });
  return image;
}

/** With no `label` it is hidden from screen readers. @param {string} [label] */
export function pixels(label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const canvas = html("canvas", { class: "pixels", width: 1, height: 1, ...meaning });
  /** @param {number[]} values @param {number} [limit] */
  const show = (values, limit) => {
    const image = imageData(values, limit);
    if (canvas.width !== image.width) canvas.width = canvas.height = image.width;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  };
  return Object.assign(canvas, { show });
}

/** Gives `onto`, showing the same picture. @param {HTMLCanvasElement} picture */
export function copy(picture, onto = html("canvas", { class: "photograph", "aria-hidden": true })) {
  [onto.width, onto.height] = [picture.width, picture.height];
  onto.getContext("2d")?.drawImage(picture, 0, 0);
  return onto;
}

/** The grey of one pixel, as a CSS colour. @param {number} ink */
export const shade = (ink) => `hsl(0 0% ${100 * ink}%)`;
