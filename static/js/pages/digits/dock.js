// The current digit, kept in view beside the lesson.

import { html } from "../../core/dom.js";
import { pixels } from "../../draw/pixels.js";
import { edits, reading, verdict } from "../../state/digit.js";
import { button } from "../../ui/controls.js";

/** @param {Figure} figure */
export default function (figure) {
  const picture = pixels("Your digit’s bitmap");
  const reset = button("Reset weights", () => edits.set([]));
  edits.watch((changes) => (reset.hidden = !changes.length));
  figure.show(picture, html("a", { href: "#pad" }, "Change it"), reset);
  figure.follow([reading], ([read]) => {
    picture.show(read.bitmap);
    figure.say(verdict(read));
  });
}
