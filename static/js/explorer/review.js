// Look twice: near-copies and suspect labels, likeliest first, for a person to accept or dismiss.

import { div, fill, html } from "../core/dom.js";
import { counted, fixed, sum, whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { button, choice } from "../ui/controls.js";
import { areKept, edits } from "./edits.js";
import { kindName, kindTag, shortName, tile } from "./pictures.js";

const AT_FIRST = 3;
const MORE = 10;

/** The questions that have no answer yet. @param {Exploration} exploration @param {Space} space */
function unanswered(exploration, space) {
  const { labels } = exploration.labelled.value;
  const inUse = new Set(labels);
  /** @param {number[]} rows */
  const isOpen = (rows) => !exploration.answerTo(rows);
  return {
    copies: (space.duplicates ?? [])
      .map((rows, n) => ({ rows, cosine: space.duplicate_cosines?.[n] }))
      .filter(({ rows }) => isOpen(rows)),
    suspects: (space.suspects ?? [])
      .map((row, n) => ({ row, suggested: String(space.suggestions?.[n]) }))
      .filter(({ row }) => isOpen([row]) && labels[row] === space.labels[row])
      .filter(({ row, suggested }) => labels[row] !== suggested && inUse.has(suggested))
      .filter(({ row, suggested }) => !isOvertaken(space, labels, row, suggested)),
  };
}

/**
 * Suspects were found from the labels that the items came with. One no longer stands when new
 * labels have turned its neighbours away from the kind that it looked like.
 * @param {Space} space @param {string[]} labels @param {number} row @param {string} suggested
 */
function isOvertaken(space, labels, row, suggested) {
  const near = space.neighbours?.[row] ?? [];
  const [before, now] = [space.labels, labels].map((each) =>
    sum(near.map((n) => Number(each[n] === suggested) - Number(each[n] === each[row]))),
  );
  return now < before && now <= 0;
}

/** @param {Exploration} exploration */
export function review(exploration) {
  const about = new Signal(/** @type {"copies" | "suspects"} */ ("copies"));
  const most = new Signal(AT_FIRST);
  about.watch(() => most.set(AT_FIRST));
  const count = html("span");
  const tabs = choice("Look for", about, ["copies", "suspects"], (name) =>
    name === "copies" ? "Near-copies" : ["Suspect labels", count],
  );
  const list = div("stack");

  exploration.follow([exploration.space, exploration.labelled, edits, most], (space) => {
    if (!space.duplicates) return fill(list, html("p", { class: "hint" }, "Looking…"));
    const { copies, suspects } = unanswered(exploration, space);
    fill(count, space.kinds.length > 1 && ` (${whole(suspects.length)})`);
    const isCopies = about.value === "copies";
    const cards = isCopies
      ? copies.slice(0, most.value).map((each, n) => copyCard(exploration, space, each, n))
      : suspects.slice(0, most.value).map((each, n) => suspectCard(exploration, space, each, n));
    const effect = exploration.host.remove
      ? "Deleting takes it out of the lab, and can be undone."
      : "Your files are untouched: the second is only marked in the labels.csv that you download.";
    // With pictures, their layout counts too.
    const isByCosine = copies.every(
      (each, n) => !n || Number(each.cosine) <= Number(copies[n - 1].cosine),
    );
    const order = isByCosine ? "by cosine" : "by cosine and by layout together";
    const hint = isCopies
      ? `The same thing twice? These pairs are the most alike, ${order}, but may be mere look-alikes. ${effect}`
      : aboutSuspects(exploration, space, suspects.length);
    const more = button("Show more", () => most.set(most.value + MORE), {
      "data-key": "more",
      class: "more",
    });
    fill(
      list,
      html("p", { class: "hint" }, hint),
      cards.length > 0 && html("ol", { class: "questions" }, cards),
      (isCopies ? copies : suspects).length > most.value && div("controls", more),
    );
  });
  return div("stack review", tabs, list);
}

/** Only the lab's own pictures are judged again at each new label. @param {Exploration} exploration @param {Space} space @param {number} left */
function aboutSuspects(exploration, space, left) {
  const changed = exploration.labelled.value.labels.filter((at, row) => at !== space.labels[row]);
  const again = "download labels.csv and explore again with it";
  const unjudged = changed.length
    ? `To have your ${counted(changed.length, "new label")} judged too, ${again}.`
    : "";
  if (space.kinds.length < 2) return unjudged || "This needs labels of two kinds.";
  if (!left)
    return unjudged ? `No suspect is left. ${unjudged}` : "No label is left that looks wrong.";
  return `Each looks more like another kind. Your label may still be right, so trust your eyes. ${unjudged}`;
}

/**
 * @param {Child} items @param {Child} words @param {number} n Its place, where the keyboard stays.
 * @param {[string, () => unknown][]} answers Yes, and no.
 */
function card(items, words, n, answers) {
  const buttons = answers.map(([name, act], k) =>
    button(name, act, { "data-key": `answer${k}-${n}` }),
  );
  return html("li", {}, div("side-by-side", items), html("p", {}, words), div("controls", buttons));
}

/** @param {Exploration} exploration @param {Space} space @param {{ rows: number[], cosine?: number }} pair @param {number} n */
function copyCard(exploration, space, { rows, cosine }, n) {
  const { remove } = exploration.host;
  const [first, second] = rows.map((row) => exploration.labelled.value.labels[row]);
  const name = (/** @type {number} */ row) => space.thumbnails && shortName(space.names[row]);
  const words = [
    html("b", {}, `Pair ${n + 1}`),
    html("br"),
    "Cosine ",
    fixed(cosine, 3),
    first !== second && [
      ", but labelled ",
      kindTag(exploration, first),
      " and ",
      kindTag(exploration, second),
    ],
  ];
  return card(
    rows.map((row, k) => tile(exploration, row, `pair${k}-${n}`, name(row))),
    words,
    n,
    [
      remove
        ? ["Delete the second", () => remove(rows[1])]
        : ["Mark as a copy", () => exploration.answer(rows, "copy", "Marked a copy.")],
      ["Not copies", () => exploration.answer(rows, "dismissed", "Dismissed a pair.")],
    ],
  );
}

/** Beside it is a neighbour of the kind that it looks like, or else any of that kind. @param {Exploration} exploration @param {Space} space @param {{ row: number, suggested: string }} suspect @param {number} n */
function suspectCard(exploration, space, { row, suggested }, n) {
  const { labels } = exploration.labelled.value;
  const alike = space.neighbours?.[row].find((other) => labels[other] === suggested);
  const example = alike ?? labels.indexOf(suggested);
  const caption = alike === undefined ? "an example" : "similar";
  /** A tile of words says its own kind. @param {number} of */
  const kind = (of) => space.thumbnails && html("i", {}, kindName(labels[of]));
  const items = [
    tile(exploration, row, `suspect${n}`, ["this one", kind(row)]),
    tile(exploration, example, `alike${n}`, [caption, kind(example)]),
  ];
  const words = [
    "Labelled ",
    kindTag(exploration, labels[row]),
    " but looks like ",
    kindTag(exploration, suggested),
  ];
  return card(items, words, n, [
    [`Relabel as ${suggested}`, () => exploration.relabel([row], suggested)],
    ["Keep", () => exploration.answer([row], "dismissed", "Kept a label.")],
  ]);
}

/** The last change, and the way back from it. @param {Exploration} exploration */
export function undoing(exploration) {
  const [words, undo] = [
    html("span", { role: "status" }),
    button("Undo", () => exploration.undo()),
  ];
  const element = div("undoing", words, undo);
  const warning = " This browser will not keep it, so download labels.csv before you leave.";
  for (const signal of [exploration.steps, areKept]) {
    signal.watch(() => {
      const step = exploration.steps.value.at(-1);
      fill(words, step && [step.words, !areKept.value && warning]);
      undo.hidden = !step;
    });
  }
  return element;
}
