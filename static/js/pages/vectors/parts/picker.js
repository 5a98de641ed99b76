// A picture that can be swapped for any other, the learner's own included.

import { html } from "../../../core/dom.js";
import { pixels } from "../../../draw/pixels.js";
import { button } from "../../../ui/controls.js";

/** @typedef {import("../../../state/picture.js").PictureSlot} PictureSlot */

/** @param {Figure} figure @param {PictureSlot} slot */
export const openChooser = (figure, slot) =>
  figure.attempt(async () => (await import("./chooser.js")).choose(figure, slot));

/** @param {Figure} figure @param {PictureSlot} slot */
export function picker(figure, slot) {
  const picture = pixels();
  const element = button([picture, html("span", {}, "Swap")], () => openChooser(figure, slot), {
    class: "swap",
  });
  figure.follow([slot.chosen], ([chosen]) => {
    picture.show(chosen.pixels);
    element.ariaLabel = `Swap ${chosen.name}`;
  });
  return element;
}
