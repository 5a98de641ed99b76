// A cross, its exact twin and a disc: which is nearer by pixels?

import { div, fill } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { wired } from "../../draw/wired.js";
import { bar } from "../../ui/bars.js";
import { controls, slider } from "../../ui/controls.js";
import { labelled } from "./parts/layout.js";
import { CHOSEN, link } from "./parts/links.js";

const SHAPE = { row: 7.5, column: 5.5, size: 8, background: 0.15 };
const FURTHEST = 6.5;

/** @param {Figure} figure */
export default function (figure) {
  const shift = number("twin-shift", 0, 0, 6);
  const background = number("twin-background", 0.15, 0, 0.45, 0.01);
  const original = pixels("A cross");
  const rivals = ["its twin", "a disc"].map((name) => ({
    name,
    picture: pixels(name),
    difference: pixels(`Where ${name} differs`),
    differs: div(),
    distance: div("distance answer"),
  }));
  const rows = rivals.map(({ name, picture, difference, differs, distance }) =>
    div("rival", labelled(name, picture), labelled(differs, difference), distance),
  );
  const flow = wired(div("twins", labelled("a cross", original), div("stack", rows)));
  figure.show(
    flow,
    controls(slider("Slide the twin", shift), slider("Its background", background)),
  );

  figure.follow([shift, background], async ([by, level], ask) => {
    const cross = { ...SHAPE, kind: "cross" };
    const pictures = [
      cross,
      { ...cross, column: SHAPE.column + by, background: level },
      { ...SHAPE, kind: "disc", size: 7 },
    ];
    const [made, grid] = await Promise.all([
      ask("pictures", { pictures, decimals: 2 }),
      ask("cosine-grid", { pictures, decimals: 4 }),
    ]);
    const [own, ...others] = made.pictures.map((picture) => picture.flat());
    const away = grid.pixel_distances[0].slice(1).map(Number);
    const nearer = Number(away[1] < away[0]);
    original.show(own);
    rivals.forEach(({ picture, difference, differs, distance }, n) => {
      fill(differs, away[n] ? "difference" : "no difference");
      picture.show(others[n]);
      difference.show(
        own.map((value, at) => value - others[n][at]),
        0.6,
      );
      const chosen = n === nearer;
      const look = { share: away[n] / FURTHEST, colour: chosen ? "focus" : "faint", chosen };
      fill(
        distance,
        bar({
          label: chosen ? "distance (nearer)" : "distance",
          value: fixed(away[n], 2),
          ...look,
        }),
      );
    });
    flow.connect(
      rivals.map(({ picture }, n) => link(original, picture, n === nearer ? CHOSEN : {})),
    );
    figure.data = { pictures: made.pictures, distances: { twin: away[0], disc: away[1] } };
    figure.say(
      nearer ? "The disc is now nearer to the cross than its own twin is" : "The twin is nearer",
      `: ${fixed(away[nearer], 2)} against ${fixed(away[1 - nearer], 2)}.`,
    );
  });
}
