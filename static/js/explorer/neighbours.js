// The chosen item, or a new picture, and its neighbours with their cosines.

import { div, fill, html } from "../core/dom.js";
import { fixed, percent } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { labelForm } from "./grid.js";
import { imageOf, kindName, kindTag, tile, tiles } from "./pictures.js";

/** Stands in for the neighbours until there are some to show. @param {Exploration} exploration */
export function invitation(exploration) {
  const element = html("p", { class: "hint prompt" });
  exploration.follow([exploration.space, exploration.chosen, exploration.found], () => {
    element.hidden = Boolean(exploration.focus());
    fill(element, `Press any ${exploration.noun} to see its neighbours.`);
  });
  return element;
}

/** @param {Exploration} exploration */
export function neighbours(exploration) {
  const { chosen, found, labelled } = exploration;
  const [picture, about, body] = [div("picture"), div("about"), div("stack")];
  const form = labelForm(exploration, () => [chosen.value], "New label");
  const close = button("×", () => (chosen.value < 0 ? found.set(null) : chosen.set(-1)), {
    class: "close",
    "aria-label": "Choose none",
  });
  const head = div("chosen", picture, about, close, form);
  const element = div("neighbours stack", head, body);
  [about.ariaLive, element.hidden] = ["polite", true];

  exploration.follow([exploration.space, labelled, chosen, found], (space) => {
    const focus = exploration.focus();
    // The lab shows a new picture and its neighbours in Try, and so gives no name here.
    element.hidden = focus?.name === undefined;
    if (!focus || element.hidden) return;
    form.hidden = focus.row < 0;
    fill(picture, focus.picture && imageOf(focus.picture));
    fill(
      about,
      html("b", {}, focus.name),
      focus.row < 0 ? "Your new picture" : kindTag(exploration, labelled.value.labels[focus.row]),
    );
    if (!space.neighbours) fill(body, "Finding its neighbours…");
    else if (focus.near.length) fill(body, nearest(exploration, space, focus));
    else fill(body, "It is a zero vector, which has no direction and so no neighbours.");
  });
  return element;
}

/** @param {Exploration} exploration @param {Space} space @param {Focus} focus */
function nearest(exploration, space, { row, near, cosines }) {
  const { labels } = exploration.labelled.value;
  /** A frame's colour alone is easily mistaken. @param {number} other */
  const kind = (other) => space.thumbnails && html("i", {}, kindName(labels[other]));
  const { recall = 1, other: second } = space;
  const indexed =
    recall < 1 && ` An index found them; it finds ${percent(recall, 0)} of the true ones.`;
  const ours = near.map((other, n) =>
    tile(exploration, other, `near${n}`, [fixed(cosines[n], 3), kind(other)]),
  );
  const theirs = second?.neighbours[row]
    ?.filter((other) => other >= 0)
    .map((other, n) =>
      tile(exploration, other, `other${n}`, [
        near.includes(other) ? "in both" : "only here",
        kind(other),
      ]),
    );
  return [
    html(
      "span",
      { class: "hint" },
      "Its nearest neighbours. A cosine of 1 is the same direction.",
      indexed,
    ),
    tiles(space, ours),
    theirs && [
      html(
        "span",
        { class: "hint" },
        `Its nearest by the other vectors of the same ${exploration.noun}s, from ${second?.source}. “Only here” means not among those above.`,
      ),
      tiles(space, theirs),
    ],
  ];
}
