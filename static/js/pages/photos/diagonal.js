// The cosine of every caption to every picture, as the two encoders train.

import { div, fill, html } from "../../core/dom.js";
import { argmax, counted, fixed } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pixels } from "../../draw/pixels.js";
import { table } from "../../ui/table.js";
import { replay } from "./parts/replay.js";
import { examples, written } from "./parts/words.js";

/** @param {Figure} figure */
export default function (figure) {
  const frame = number("captions-epoch", 20, 0, 20);
  const { now, playback } = replay(figure, "captions/train", new Signal({}), frame);
  const grid = div();
  figure.show(playback(6), grid);

  figure.follow([examples, now], ([{ captions, pictures }, { line }]) => {
    const cosines = line.cosines.map((row) => row.map(Number));
    const heads = pictures.map((rows, n) => pixels(written(captions[n])).show(rows.flat()));
    const rows = cosines.map((row, n) => [
      written(captions[n]),
      ...row.map((cosine, column) => {
        // Squared, so that the near matches stay dim beside the true ones.
        const [ink, strength] = cosine > 0 ? ["focus", cosine ** 2] : ["negative", -cosine / 3];
        const style = `--colour: var(--${ink}); --share: ${100 * strength}%`;
        const classes = [strength > 0.45 && "bright", column === argmax(row) && "best"];
        return html("div", { class: classes.filter(Boolean).join(" "), style }, fixed(cosine, 1));
      }),
    ]);
    fill(grid, table("", ["", ...heads], rows, "caption-grid"));
    const right = cosines.filter((row, n) => argmax(row) === n).length;
    figure.data = line;
    figure.say(
      line.epoch ? `After ${counted(line.epoch, "epoch")}, ` : "Before training, ",
      `the best match, outlined, is the right picture for ${right} of the ${captions.length} captions.`,
    );
  });
}
