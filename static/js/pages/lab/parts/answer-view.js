// What the network made of the picture: its bars, and the pictures that it is most like.

import { ask } from "../../../core/api.js";
import { div, fill, html } from "../../../core/dom.js";
import { argmax, roughly } from "../../../core/numbers.js";
import { tag } from "../../../draw/kinds.js";
import { barList } from "../../../ui/bars.js";
import { button, choice } from "../../../ui/controls.js";
import { sure } from "../../vectors/parts/vector-bars.js";
import { collection } from "../collection/store.js";
import { isReader } from "../state/opened.js";
import { tried, tryItem, tryOut } from "../state/tried.js";
import { changes } from "./changes.js";
import { kindMenu } from "./kind-menu.js";
import { thumb, tile } from "./thumb.js";

const MOST_BARS = 5;
const LINKED = "On the sphere, lines lead to these.";
const DISAGREEING = "These do not choose the name: what it learned from all the pictures does.";

/** @param {HTMLElement} origin Where to say whose picture it is. */
export function answerView(origin) {
  const [bars, alike, seen] = [barList("inline"), div("alike"), div("seen")];
  const [heading, guessing] = [div("title"), div("title", "If it had to guess")];
  const aside = html("p", { class: "hint" });
  const nearest = div("nearest answer", heading, alike, aside);
  const [teaching, asking] = [div("teaching"), div("stack")];
  const [changed, kindsChanged] = [changes(), changes()];
  /** @type {Tried | false} */
  let offered = false;

  /** Gives back the answer in words. @param {Answer} given @returns {Child} */
  function show(given) {
    const { model, shares, unlike, crowded, tried: subject } = given;
    const [kinds, best] = [model.file?.kinds ?? [], argmax(shares)];
    const rows = kinds.map((kind, n) => ({
      label: tag(kind, model.styleOf(kind)),
      share: shares[n],
      value: unlike ? "" : roughly(shares[n]),
      colour: unlike ? "muted" : model.styleOf(kind).colour,
      chosen: n === best && !unlike,
    }));
    bars.show(
      rows.length > MOST_BARS
        ? rows.sort((a, b) => b.share - a.share).slice(0, MOST_BARS - 1)
        : rows,
    );
    const pictures = given.nearest.map(({ index }) => model.items[index]);
    nearest.hidden = !pictures.length;
    // A camera gives many answers a second, and mostly the same pictures.
    const key = [
      model.origin,
      pictures.map(({ id, kind }) => [id, kind, model.styleOf(kind).colour]),
    ];
    if (changed(key))
      fill(
        alike,
        pictures.map((picture, n) => neighbour(model, picture, n)),
      );
    const own = model.items.findIndex(
      ({ id }) => "picture" in subject && id === subject.picture.id,
    );
    const isOwn = own >= 0;
    fill(
      seen,
      given.seen &&
        !isOwn && [
          thumb({ grey: given.seen }, "What the network sees"),
          "What the small network sees.",
          unlike === undefined && " This older file always names one of its kinds.",
        ],
    );
    const toTeach = model.source === "own" && !isOwn && !("frame" in subject) && subject;
    // A new fit answers the same picture again, and must not undo a choice that has been made.
    if (kindsChanged(collection.value?.kinds) || toTeach !== offered)
      fill(teaching, toTeach && teachMenu(toTeach));
    offered = toTeach;
    fill(heading, unlike ? "Nearest, but still far" : "It looks most like");
    guessing.hidden = !unlike;
    const agreeing = pictures.filter(({ kind }) => kind === kinds[best]).length;
    fill(aside, !unlike && (2 * agreeing < pictures.length ? DISAGREEING : LINKED));
    askAboutPaper(model, subject);

    fill(origin, isOwn && originOf(model, own));
    const how = "frame" in subject ? "" : `, ${sure(shares[best])} sure`;
    const tested = model.named[own];
    return [
      unlike
        ? [html("b", {}, "This is unlike any that were taught,"), " so it gets no name."]
        : ["It says ", html("b", {}, `“${kinds[best]}”`), `${how}.`],
      tested &&
        tested !== kinds[best] &&
        ` Tested before it had seen this one, it said “${tested}”.`,
      crowded && " The server is crowded, so the quicker network answered.",
    ];
  }

  /** @param {Model} model @param {Tried} subject */
  async function askAboutPaper({ file }, subject) {
    const isOld =
      file && !isReader(file) && file.trained_on === "collection" && !file.preparation.paper;
    asking.hidden = !(isOld && "strokes" in subject);
    if (asking.hidden || asking.firstChild) return;
    const { paper } = await import("../state/greying.js");
    const papers = /** @type {Paper[]} */ (["light", "dark"]);
    fill(
      asking,
      html("p", { class: "hint" }, "This older file does not say what its pictures looked like."),
      choice("They were", paper, papers, (ground) =>
        ground === "light" ? "dark on light" : "light on dark",
      ),
    );
    asking.onchange = () => tryOut(tried.value);
  }

  const element = div("answered", div("stack", guessing, bars, seen, asking, teaching), nearest);
  return Object.assign(element, { show });
}

/** One of the network's own pictures is no test of it if it was learned from. @param {Model} model @param {number} n */
function originOf({ items, sets }, n) {
  const role = {
    training: "a training picture",
    "held-out": "a test picture",
    withheld: "never taught",
  }[sets[n]];
  return [items[n].kind || "no kind", role && ` · ${role}`];
}

/** The keyboard's focus stays at its place in the row. @param {Model} model @param {Item} picture @param {number} n */
function neighbour({ styleOf }, picture, n) {
  const element = tile(picture, styleOf, tryItem);
  element.dataset.key = `alike${n}`;
  return element;
}

/** The quickest way to mend a mistake. @param {Exclude<Tried, { frame: Blob }>} subject */
function teachMenu(subject) {
  /** @param {string} kind */
  async function teach(kind) {
    const [{ addDrawing }, { addToKind }, { fileOf }] = await Promise.all([
      import("./sketch.js"),
      import("../collection/adding.js"),
      import("../collection/pictures.js"),
    ]);
    if ("strokes" in subject) return addDrawing(subject.strokes, () => kind);
    return addToKind([{ path: subject.picture.name, file: fileOf(subject.picture) }], () => kind);
  }
  return kindMenu("Teach it as", "Add", collection.value?.kinds ?? [], teach);
}

/** Supplied photographs that no supplied kind came from. @param {(name: string) => void} choose */
export async function strangers(choose) {
  const { photographs } = await ask("photographs");
  return photographs
    .filter(({ taught }) => !taught)
    .map(({ name, credit }) => button(name, () => choose(name), { title: credit }));
}
