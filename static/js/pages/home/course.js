// The course's cards: which chapters this browser has finished, and their pictures.

import { all } from "../../core/dom.js";
import { jobs } from "../../core/signals.js";
import { finished } from "../../ui/progress.js";

function showProgress() {
  for (const [place, lesson] of all("[data-course]").entries()) {
    const done = finished(String(lesson.dataset.course));
    const cards = [...lesson.querySelectorAll("a")].filter((card) => card.dataset.card);
    const read = cards.filter((card) => done.includes(String(card.dataset.card)));
    const next = cards.find((card) => !read.includes(card));
    const prompt = read.length ? "Up next" : place ? "" : "Start here";
    for (const card of cards) {
      const state = read.includes(card) ? "✓ Finished" : card === next ? prompt : "";
      card.classList.toggle("finished", read.includes(card));
      card.querySelector("em")?.replaceChildren(state);
    }
    const tally = read.length ? ` · ${read.length} finished` : "";
    lesson.querySelector(".tally")?.replaceChildren(tally);
  }
}
// Back may return to this page as it was left, and a lesson may be open in another tab.
for (const type of ["pageshow", "storage"]) addEventListener(type, showProgress);
showProgress();

// All the pictures are one file. It waits for the figure above, unless the page is scrolled.
// Unpacking it would hold up a phone's pen, so it also waits while the cards are far below.
const [[pad], [course]] = [all("#pad"), all("#course")];
const waiting = new AbortController();
let isNear = false;
function showPictures() {
  const isDone = pad.matches(".loaded:not([data-state=busy]), .outdated *");
  if (!scrollY && !(isDone && isNear)) return;
  waiting.abort();
  for (const use of all("use")) use.setAttribute("href", String(use.dataset.href));
}
const { signal } = waiting;
jobs.addEventListener("settled", () => requestAnimationFrame(showPictures), { signal });
addEventListener("scroll", showPictures, { signal });
new IntersectionObserver(
  (entries) => {
    isNear ||= entries.some((entry) => entry.isIntersecting);
    if (!signal.aborted) showPictures();
  },
  { rootMargin: "200px" },
).observe(course);
