// The vector lesson's first experiment, on crops of photographs: pixels against the vector.

import { div, fill, html } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { number, option } from "../../core/settings.js";
import { kindStyles } from "../../draw/kinds.js";
import { copy } from "../../draw/pixels.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { button, choice, controls } from "../../ui/controls.js";
import { LOOKS } from "./parts/rulers.js";
import { tilesOf } from "./parts/tiles.js";

const FIRST_MISS = -1;

/** @param {Figure} figure */
export default function (figure) {
  const chosen = number("crop", FIRST_MISS, FIRST_MISS, 239);
  const network = option(
    "crop-network",
    /** @type {("mobilenet" | "dinov2")[]} */ (["mobilenet", "dinov2"]),
  );
  const sides = ["pixels", "vector"].map((name) => {
    const angles = view(`crops-${name}-view`);
    const globe = sphere(`The crops, placed by ${name}`, angles, (n) => chosen.set(n));
    return { angles, globe, title: div("title"), nearest: div("near-crops") };
  });
  const nextMiss = () => {
    if (!crops.value) return;
    const { misses } = crops.value;
    chosen.set(misses.find((n) => n > Math.max(chosen.value, misses[0]) + 6) ?? misses[0]);
  };
  figure.show(
    controls(
      button("Another that fools pixels", nextMiss, { class: "primary" }),
      choice("Network", network, ["mobilenet", "dinov2"], (name) => LOOKS[name].name),
    ),
    div(
      "crop-sides",
      sides.map(({ title, globe, nearest }) => div("", title, globe, nearest)),
    ),
  );

  const crops = figure.follow([], async (_, ask) => {
    const { sheet, kinds, labels, rulers } = await ask("photos/crops");
    const [tiles, styles] = [await tilesOf(sheet, labels.length / kinds.length), kindStyles(kinds)];
    /** @param {number[][]} nearest */
    const missed = (nearest) =>
      range(labels.length).filter((n) => labels[nearest[n][0]] !== labels[n]);
    return {
      kinds,
      labels,
      rulers,
      tiles,
      missed,
      misses: missed(rulers.colours.nearest),
      styles: labels.map((n) => styles[n]),
      thumbnails: new Map(tiles.entries()),
    };
  });
  figure.follow([crops, chosen, network], ([found, wanted, encoder]) => {
    const { kinds, labels, rulers, tiles, styles, thumbnails } = found;
    const at = wanted === FIRST_MISS ? found.misses[0] : wanted;
    const names = ["colours", encoder].map((ruler, side) => {
      const [{ points, nearest }, { title, globe, angles, nearest: strip }] = [
        rulers[ruler],
        sides[side],
      ];
      const right = labels.length - found.missed(nearest).length;
      fill(
        title,
        `by ${LOOKS[ruler].name}`,
        html(
          "span",
          {},
          html("b", {}, `${right} of ${labels.length}`),
          " find their own photograph",
        ),
      );
      globe.show({
        points,
        styles,
        thumbnails,
        thumbnailSize: innerWidth < 760 ? 30 : 40,
        chosen: points[at],
        links: nearest[at],
        picture: tiles[at],
      });
      // Unless a link has a view of its own, it opens on the chosen crop.
      if (angles.value === angles.initial) globe.face(points[at]);
      const others = nearest[at].map((n, place) =>
        button([copy(tiles[n]), html("span", {}, kinds[labels[n]])], () => chosen.set(n), {
          class: labels[n] === labels[at] ? "right" : "wrong",
          "data-key": `near${place}`,
        }),
      );
      fill(strip, div("asked", copy(tiles[at]), html("span", {}, "this crop")), others);
      return kinds[labels[nearest[at][0]]];
    });
    figure.data = { crop: at, kinds, labels, rulers };
    figure.say(
      `This crop is from “${kinds[labels[at]]}”. By pixels its nearest is from “${names[0]}”, and by ${LOOKS[encoder].name} from “${names[1]}”.`,
    );
  });
}
