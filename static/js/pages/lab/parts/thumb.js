// A picture in the page, in colour if it has any.

import { html } from "../../../core/dom.js";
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

/** The custom property that colours a kind's card, frame or bar. @param {KindStyle} style */
export const tinted = ({ colour }) => `--colour: var(--${colour})`;
