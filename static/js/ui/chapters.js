// A lesson shows one chapter at a time. This runs before page.js, which then finds its place in it.

import { here, moves } from "../core/address.js";
import { all } from "../core/dom.js";
import { finish, finished } from "./progress.js";

const lesson = all("[data-lesson]")[0]?.dataset.lesson ?? "";
const chapters = all(".chapter");
const [contents] = all(".contents");
const siteTitle = document.title;
for (const address of all(".site")) address.textContent = new URL(".", location.href).href;

/** Show the chapter that the address points into, or else the first. */
function openChapter() {
  const open = document.getElementById(here.at ?? "")?.closest(".chapter") ?? chapters[0];
  open.parentElement?.classList.add("chaptered");
  for (const chapter of chapters) chapter.classList.toggle("open", chapter === open);
  for (const mark of all("[data-chapter]")) {
    mark.ariaCurrent = mark.dataset.chapter === open.id ? "step" : null;
  }
  contents?.removeAttribute("open");
  document.title = `${open.querySelector("h2")?.textContent} · ${siteTitle}`;
  showProgress();
}
openChapter();
moves.addEventListener("arrive", openChapter);

function showProgress() {
  const done = finished(lesson);
  for (const mark of all("[data-chapter]")) {
    mark.classList.toggle("finished", done.includes(String(mark.dataset.chapter)));
  }
}

// A chapter is finished when its end has been on screen.
const ends = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const chapter = target.closest(".chapter.open");
    if (isIntersecting && chapter) finish(lesson, chapter.id);
  }
  showProgress();
});
for (const end of all(".chapter .pager")) ends.observe(end);

// The contents close as a menu does.
addEventListener("pointerdown", ({ target }) => {
  if (!contents?.contains(/** @type {Node} */ (target))) contents?.removeAttribute("open");
});
contents?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  contents.removeAttribute("open");
  contents.querySelector("summary")?.focus();
});
