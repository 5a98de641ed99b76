// The current picture, kept in view beside the lesson.

import { html } from "../../core/dom.js";
import { current } from "../../state/picture.js";
import { picker } from "./parts/picker.js";

/** @param {Figure} figure */
export default function (figure) {
  figure.show(picker(figure, current), html("a", { href: "#playground" }, "Make or paint one"));
}
