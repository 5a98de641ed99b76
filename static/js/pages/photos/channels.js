// A colour photograph is three grids of numbers.

import { div, fill, html } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { grid } from "../../draw/grid.js";
import { copy } from "../../draw/pixels.js";
import { photo, photoPicker } from "./parts/photo.js";
import { SIDE, underGrid } from "./parts/tiles.js";

const COLOURS = ["red", "green", "blue"];
const STEP = 7; // the pointer moves this many pixels at a time
const ACROSS = SIDE / STEP;
const BLANK = range(ACROSS * ACROSS).map(() => 0);

/** The same pixels with only one colour left. @param {ImageData} image @param {number} channel */
function only({ data }, channel) {
  const canvas = html("canvas", { width: SIDE, height: SIDE });
  const kept = data.map((value, n) => (n % 4 === channel || n % 4 === 3 ? value : 0));
  canvas.getContext("2d")?.putImageData(new ImageData(kept, SIDE), 0, 0);
  return canvas;
}

/** @param {Figure} figure */
export default function (figure) {
  const cursor = number("photo-spot", 25 * ACROSS + 20, 0, ACROSS * ACROSS - 1);
  const views = ["The photograph", ...COLOURS.map((name) => `Its ${name} light`)].map((label) => {
    const cells = grid(label, { cursor });
    return { cells, frame: underGrid(cells), nine: div("nine") };
  });
  const titles = ["the photograph", ...COLOURS];
  figure.show(
    photoPicker(figure),
    div(
      "channels",
      views.map(({ frame, nine }, n) => div("", div("title", titles[n]), frame, nine)),
    ),
  );

  const split = figure.follow([photo], ([{ picture }]) => {
    const image = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d")).getImageData(
      0,
      0,
      SIDE,
      SIDE,
    );
    for (const [n, { frame }] of views.entries())
      copy(n ? only(image, n - 1) : picture, frame.photo);
    return image.data;
  });
  figure.follow([split, cursor], ([data, cell]) => {
    const [x, y] = [cell % ACROSS, Math.floor(cell / ACROSS)].map((at) => STEP * at + (STEP >> 1));
    const nine = range(9).map((n) => {
      const at = 4 * (SIDE * (y + Math.floor(n / 3) - 1) + x + (n % 3) - 1);
      return [...data.subarray(at, at + 3)];
    });
    views.forEach((view, n) => {
      view.cells.show(BLANK);
      const swatches = nine.map((light) => {
        const shown = light.map((value, channel) => (n && channel !== n - 1 ? 0 : value));
        return html(
          "span",
          { style: `background: rgb(${shown})` },
          n > 0 && html("b", {}, light[n - 1]),
        );
      });
      fill(view.nine, swatches);
    });
    const [red, green, blue] = nine[4];
    figure.data = { x, y, pixels: nine };
    figure.say(
      `Here are nine pixels from that spot. The middle one is ${red} red, ${green} green and ${blue} blue, each out of 255.`,
    );
  });
}
