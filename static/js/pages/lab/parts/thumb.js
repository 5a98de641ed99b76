// A picture in the page, in colour if it has any.

import { html } from "../../../core/dom.js";
import { button } from "../../../ui/controls.js";
import { imageOf } from "../collection/pictures.js";

/** With no `alt` it is hidden from screen readers. @param {Pick<Item, "image" | "grey">} picture */
export const thumb = (picture, alt = "") =>
  html("img", {
    class: picture.image ? "thumb" : "thumb coarse",
    loading: "lazy",
    draggable: false,
    alt,
    src: imageOf(picture),
  });

/** The custom property that colours a kind's card, frame or bar. @param {{ colour: string }} style */
export const tinted = ({ colour }) => `--colour: var(--${colour})`;

/**
 * A picture to press, framed in its kind's colour, over its kind and any more lines.
 * @param {Item} picture @param {Model["styleOf"]} styleOf @param {(picture: Item) => void} choose
 * @param {Child[]} lines
 */
export const tile = (picture, styleOf, choose, ...lines) =>
  button(
    [thumb(picture), html("span", {}, picture.kind || "no kind"), lines],
    () => choose(picture),
    {
      class: "thumbnail framed",
      style: tinted(styleOf(picture.kind)),
      title: picture.name,
    },
  );
