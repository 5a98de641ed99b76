// A picture that can be swapped for any other, the learner's own included.

import { fill, html } from "../../../core/dom.js";
import { pixels } from "../../../draw/pixels.js";
import { button } from "../../../ui/controls.js";

/** @param {Figure} figure @param {import("../../../state/picture.js").PictureSlot} slot */
export function picker(figure, slot) {
  const [picture, name] = [pixels(), html("span")];
  const open = () =>
    figure.attempt(async () => (await import("./chooser.js")).choose(figure, slot.setting));
  figure.follow([slot.chosen], ([chosen]) => {
    picture.show(chosen.pixels);
    fill(name, chosen.name, chosen.kind && `, ${chosen.kind}`);
  });
  return button([picture, name, " ", html("span", {}, "change")], open, { class: "picker" });
}
