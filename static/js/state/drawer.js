// A small pad that opens over any chapter, so that the digit can change while a figure is in view.

import { div, fill, html } from "../core/dom.js";
import { button, controls } from "../ui/controls.js";
import { examplePixels, thumbnail } from "../ui/thumbnails.js";
import { changeDigit, DIGITS } from "./digit.js";
import { digitPad } from "./digit-pad.js";

const FIRST_SAMPLE = 20; // the ten supplied digits from here are 0 to 9, in order

const { board, note, undo, clear, photo } = digitPad("Pad for a new digit");
const samples = div("drawer-samples");
const done = button("Done", () => drawer.hidePopover(), { class: "primary" });
const drawer = html(
  "div",
  { class: "drawer night", popover: "auto", role: "dialog", "aria-label": "Change your digit" },
  board,
  controls(undo, clear, photo, done),
  note,
  samples,
);
document.body.append(drawer);

export async function openDrawer() {
  drawer.togglePopover(true);
  board.focus({ preventScroll: true });
  const pictures = await examplePixels(DIGITS.map((n) => FIRST_SAMPLE + n));
  fill(
    samples,
    pictures.map((values, n) =>
      thumbnail(values, `A supplied ${n}`, null, () => changeDigit({ example: FIRST_SAMPLE + n })),
    ),
  );
}
