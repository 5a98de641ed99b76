// A handful of each kind, to show that no two are alike.

import { div, fill } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { experiment, titleOf } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { button, controls } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { kindTag, tiles } from "./parts/pictures.js";

const EACH = 6;

/** @param {Figure} figure */
export default function (figure) {
  const [page, groups] = [number("shapes", 0, 0, 9), div("kind-groups")];
  const more = () => page.set((page.value + 1) % (page.max + 1));
  figure.show(groups, controls(button("Show me others", more, { class: "primary" })));

  figure.follow([experiment, page, current.chosen], async ([about, at, chosen]) => {
    const { count, labels, taught } = about.study;
    const byKind = taught.map((_, kind) =>
      range(count)
        .filter((n) => labels[n] === kind)
        .slice(at * EACH, (at + 1) * EACH),
    );
    const made = await tiles(about, byKind.flat());
    byKind.flat().forEach((index, n) => {
      made[n].ariaPressed = String(index === chosen.index);
    });
    fill(
      groups,
      taught.map((kind, n) =>
        labelled(kindTag(about, kind), div("", made.slice(n * EACH, (n + 1) * EACH))),
      ),
    );
    const values = await about.pixels(byKind.flat());
    figure.data = byKind
      .flat()
      .map((index, n) => ({ name: titleOf(about, index), pixels: values[n] }));
    const shown = byKind.flat().includes(chosen.index ?? -1);
    figure.say(
      shown
        ? `The lesson’s figures are following ${chosen.name}.`
        : `Press one, and it takes the place of ${chosen.name} in the figure above.`,
    );
  });
}
