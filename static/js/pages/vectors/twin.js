// A cross, its exact twin and a disc: which is nearer by pixels?

import { div, fill, panel } from "../../core/dom.js";
import { fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { controls, slider } from "../../ui/controls.js";
import { meter } from "../../ui/table.js";

const SHAPE = { row: 7.5, column: 5.5, size: 8, background: 0.15 };

/** @param {Figure} figure */
export default function (figure) {
  const [shift, background] = [
    number("twin-shift", 0, 0, 6),
    number("twin-background", 0.15, 0, 0.45, 0.01),
  ];
  const shown = ["A cross", "Its twin", "A disc"].map((name) => ({
    name,
    picture: pixels(name),
    distance: div(),
  }));
  figure.show(
    div(
      "three modest",
      shown.map(({ name, picture, distance }) => panel(name, picture, distance)),
    ),
    controls(slider("Slide the twin", shift), slider("The twin’s background", background)),
  );

  figure.follow([shift, background], async ([by, level], ask) => {
    const cross = { ...SHAPE, kind: "cross" };
    const pictures = [
      cross,
      { ...cross, column: SHAPE.column + by, background: level },
      { ...SHAPE, kind: "disc", size: 7 },
    ];
    const [rows, grid] = await Promise.all([
      ask("pictures", { pictures, decimals: 2 }),
      ask("cosine-grid", { pictures, decimals: 4 }),
    ]);
    const away = grid.pixel_distances[0].map(Number);
    shown.forEach(({ picture, distance }, n) => {
      picture.show(rows.pictures[n].flat());
      fill(distance, n > 0 && meter(away[n] / 6, `${fixed(away[n], 2)} away`));
    });
    const nearer =
      away[2] < away[1]
        ? "The disc is nearer to the cross than its own twin is"
        : "The twin is nearer";
    figure.say(
      `${nearer}: ${fixed(Math.min(away[1], away[2]), 2)} against ${fixed(Math.max(away[1], away[2]), 2)}.`,
    );
  });
}
