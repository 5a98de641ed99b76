// The rings, sorted by the name that each is given. None of the names can be right.

import { div, fill } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { wired } from "../../draw/wired.js";
import { measured } from "../../state/current-network.js";
import { labelled } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { nameBars } from "./parts/name-bars.js";
import { kindTag, tiles } from "./parts/pictures.js";
import { naming } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const ring = number("ring", 0, 0, 59);
  const [picture, names, bins] = [pixels("The chosen ring"), nameBars(), div("stack ring-bins")];
  const flow = wired(div("named-ring", labelled("a ring", picture), labelled("its name", names)));
  figure.show(div("with-side even", flow, bins));

  const sorted = figure.follow([measured], async ([about]) => {
    const { count, labels, named, taught } = about.study;
    const rings = range(labels.length - count).map((n) => count + n);
    const made = await tiles(about, rings, { choose: (index) => ring.set(index - count) });
    const groups = taught.map((_, kind) => made.filter((_, n) => named[count + n] === kind));
    fill(
      bins,
      groups.map((group, kind) =>
        labelled([`${group.length} named `, kindTag(about, taught[kind])], div("", group)),
      ),
    );
    return { about, made, names: rings.map((index) => taught[named[index]]) };
  });
  figure.follow([sorted, ring], async ([{ about, made, names: given }, at], ask) => {
    const index = about.study.count + at;
    const answer = await ask("vectors", { pictures: [about.picture(index)], decimals: 4 });
    picture.show((await about.pixels([index]))[0]);
    for (const [n, tile] of made.entries()) tile.ariaPressed = String(n === at);
    const { winner, colour } = names.showNames(answer);
    flow.connect(link(picture, winner, { colour, width: 3 }));
    figure.data = { chosen: answer, names: given };
    figure.say(`This ring is named ${naming(answer)}.`);
  });
}
