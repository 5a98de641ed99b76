// Many small pictures to press, a page at a time.

import { all, div, fill, html } from "../core/dom.js";
import { whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { button } from "./controls.js";
import { oneTabStop } from "./table.js";
import { thumbnail } from "./thumbnails.js";

const BLANK = [0];
const HELP = "Arrow keys move between pictures, and Page Up and Page Down between pages.";

/** Whoever shows it fills its `caption`. @param {string} label @param {number} pageSize */
export function gallery(label, pageSize) {
  const caption = div();
  const wall = html("div", { class: "thumbnails", role: "group", "aria-label": label });
  const place = html("span", { "aria-live": "polite" });
  const previous = button("‹", () => turn(-1), { "aria-label": "Previous page" });
  const next = button("›", () => turn(1), { "aria-label": "Next page" });
  const paging = html("div", { class: "paging", hidden: true }, previous, place, next);
  let [page, count] = [0, 0];
  /** @type {(start: number, end: number) => Child} */
  let thumbnails = () => [];
  const lastPage = () => Math.max(Math.ceil(count / pageSize) - 1, 0);

  function draw() {
    page = Math.min(page, lastPage());
    const [start, end] = [page * pageSize, Math.min((page + 1) * pageSize, count)];
    const focused = all("button", wall).indexOf(
      /** @type {HTMLElement} */ (document.activeElement),
    );
    fill(wall, thumbnails(start, end));
    oneTabStop(wall, HELP);
    // The keyboard's focus keeps its place, even if the picture that had it has gone.
    const buttons = all("button", wall);
    buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
    paging.hidden = count <= pageSize;
    place.textContent = `${whole(start + 1)}–${whole(end)} of ${whole(count)}`;
    // A button that was `disabled` would drop the focus.
    [previous.ariaDisabled, next.ariaDisabled] = [String(!page), String(end === count)];
  }

  /** @param {number} by */
  function turn(by) {
    if (page + by < 0 || page + by > lastPage()) return;
    page += by;
    draw();
    wall.scrollTop = 0;
    wall.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  }
  wall.addEventListener("keydown", (event) => {
    if (paging.hidden || !["PageUp", "PageDown"].includes(event.key) || event.ctrlKey) return;
    event.preventDefault();
    turn(event.key === "PageUp" ? -1 : 1);
  });

  return Object.assign(div("gallery", div("spread", caption, paging), wall), {
    caption,
    /** The next list to be shown starts at its first page. */
    rewind: () => (page = wall.scrollTop = 0),
    /** @template T @param {T[]} items @param {(onPage: T[]) => Child} make Makes their buttons. */
    show(items, make) {
      count = items.length;
      thumbnails = (start, end) => make(items.slice(start, end));
      draw();
    },
  });
}

/**
 * @typedef {object} PictureList
 * @property {Child} [title]
 * @property {number[][]} items Each is a picture, or a picture and those that it found.
 * @property {(indices: number[]) => Promise<number[][]>} pixels
 * @property {(index: number) => [label: string, caption: Child]} describe
 * @property {(index: number) => void} choose
 *
 * @typedef {{ list: PictureList, indices: number[], buttons: ReturnType<typeof thumbnail>[] }} Page
 */

/** A gallery of supplied pictures, whose pixels are fetched as each page is shown. @param {Figure} figure @param {number} pageSize */
export function lessonGallery(figure, pageSize) {
  const wall = gallery("Pictures", pageSize);
  const shown = new Signal(/** @type {Page | undefined} */ (undefined));
  figure.follow([shown], async ([{ list, indices, buttons }]) => {
    const values = await list.pixels(indices);
    for (const [n, { picture }] of buttons.entries()) picture.show(values[n]);
  });

  /** @param {PictureList} list */
  function open(list) {
    fill(wall.caption, list.title && div("title", list.title));
    wall.rewind();
    wall.show(list.items, (items) => {
      const made = items.map((item) =>
        item.map((index) => thumbnail(BLANK, ...list.describe(index), () => list.choose(index))),
      );
      shown.set({ list, indices: items.flat(), buttons: made.flat() });
      return made.map(([first, ...found]) =>
        found.length ? div("pair", first, "→", found) : first,
      );
    });
  }
  return Object.assign(wall, { open });
}
