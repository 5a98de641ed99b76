// The map, the grid and a second look, for the lab's own pictures by the encoder in use.

import { all, div, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { downloads } from "../../../explorer/downloads.js";
import { neighbours } from "../../../explorer/finding.js";
import { review, undoing } from "../../../explorer/review.js";
import { scoring } from "../../../explorer/scoring.js";
import { merged, Session } from "../../../explorer/session.js";
import { viewerParts } from "../../../explorer/viewer.js";
import { deletePictures, movePictures } from "../collection/editing.js";
import { imageOf } from "../collection/pictures.js";
import { packed } from "../collection/store.js";
import { notice } from "../parts/notices.js";
import { source } from "../state/choices.js";
import { model } from "../state/model.js";
import { answer, tried, tryItem } from "../state/tried.js";
import { covers, vectorOf } from "../state/vectors.js";
import { camera, explore, keptEdits, styled, view } from "./asking.js";
import { npy, npyOf } from "./npy.js";

const PAUSE = 300; // milliseconds without a change before the server is asked

/** The model that the session's rows are of, which lags the lab's until the server answers. @type {Model?} */
let shown = null;
const idOf = (/** @type {number} */ row) => String(shown?.items[row].id);
const edits = keptEdits();
edits.open("lab");
const trouble = new Signal(/** @type {Trouble?} */ (null));

/** A change shows at once, and again when the pictures have been judged afresh. @param {(space: Space) => Partial<Space>} change */
const amend = (change) =>
  session.space.value &&
  session.space.set({ ...session.space.value, ...change(session.space.value) });

const session = new Session({
  view,
  camera,
  edits,
  angles: new Signal([0, 0]),
  keyOf: idOf,
  styleOf: (kind) => /** @type {Model} */ (shown).styleOf(kind),
  relabel(rows, kind) {
    const moved = new Set(rows);
    amend(({ labels }) => ({
      labels: labels.map((label, row) => (moved.has(row) ? kind : label)),
    }));
    return movePictures(new Set(rows.map(idOf)), kind);
  },
  remove(row) {
    amend(({ duplicates }) => ({ duplicates: duplicates?.filter((pair) => !pair.includes(row)) }));
    return deletePictures(new Set([idOf(row)]));
  },
});

/** All that can be shown before the server has been asked. @param {Model} now @returns {Space} */
function outline({ items, points, origin, ...now }) {
  // A new label or a deletion leaves the vectors as they were, so the map can stay.
  const isSame =
    shown?.encoder === now.encoder && (now.encoder !== "small" || shown.file === now.file);
  const before = isSame ? session.space.value : null;
  const places = new Map(before?.map?.map((point, row) => [idOf(row), point]));
  const stays = items.every(({ id }) => places.has(id));
  return {
    source: origin,
    width: 0,
    names: items.map(({ name }) => name),
    labels: items.map(({ kind }) => kind),
    kinds: [...new Set(items.map(({ kind }) => kind))].filter(Boolean),
    notes: [],
    sphere: points,
    thumbnails: items.map(imageOf),
    ...(stays && {
      map: items.map(({ id }) => places.get(id) ?? null),
      map_keeps: before?.map_keeps,
    }),
  };
}

/** Kinds go by number, so that no name has to survive a table. @param {Model} now @param {Space} space */
function formOf({ items, vectors, encoder }, { kinds, labels }) {
  const form = new FormData();
  const numbers = Float32Array.from(labels, (label) => (label ? kinds.indexOf(label) : Number.NaN));
  form.append("file", npyOf(vectors()), "vectors.npy");
  form.append("file", npy([numbers], [numbers.length]), "labels.npy");
  const parts = items.map(({ id }) => packed.get(id) ?? {});
  if (encoder !== "colours" && parts.every((each) => covers(each, "colours")))
    form.append("pixels", npyOf(parts.map((each) => vectorOf(each, "colours"))), "pixels.npy");
  return form;
}

/** @param {Model} now @param {Space} space */
function show(now, space) {
  if (now === shown) return session.space.set(space);
  const kept = session.selected.value;
  const ids = new Set(kept?.rows.map(idOf));
  const rows = now.items.flatMap(({ id }, row) => (ids.has(id) ? row : []));
  shown = now;
  const stays = kept && (kept.isSearch || rows.length === ids.size);
  session.open(space, stays ? { ...kept, rows, isKept: true } : null);
  followTrying();
}

let [asking, timer] = [new AbortController(), 0];
/** Whether anything that needs the server is on show. */
let isWanted = () => false;

/** @param {Model} now */
async function ask(now) {
  const { signal } = asking;
  let space = now === shown && session.space.value ? session.space.value : outline(now);
  try {
    const query = `?map=${view.value === "map" && !space.map}`;
    await explore(query, formOf(now, space), signal, (line) => {
      if (line.names) return;
      const suggestions = line.suggestions?.map((number) => space.kinds[Number(number)]);
      space = merged(space, suggestions ? { ...line, suggestions } : line);
      // The small network's sphere is fitted to its test pictures, and not as this one was.
      if (now.encoder === "small") space.sphere_keeps = undefined;
      if (space.duplicates) show(now, space);
    });
    trouble.set(null);
  } catch (error) {
    if (!signal.aborted)
      trouble.set({ message: /** @type {Error} */ (error).message, retry: refresh });
  }
}

function refresh() {
  const [now, space] = [model.value, session.space.value];
  asking.abort();
  asking = new AbortController();
  clearTimeout(timer);
  if (now?.source !== "own" || now.items.length < 2) return;
  // What has been judged stays on show until the new judgement comes.
  if (now !== shown && !(space?.duplicates && isWanted() && shown?.encoder === now.encoder))
    show(now, outline(now));
  const isWhole =
    now === shown &&
    session.space.value?.duplicates &&
    (session.space.value.map || view.value !== "map");
  if (isWanted() && !isWhole) timer = setTimeout(() => ask(now), PAUSE);
}

/** What is being tried is what is chosen here, or for a new picture what it is nearest. */
function followTrying() {
  const [subject, now] = [tried.value, answer.value];
  const id = subject && subject !== "live" && "picture" in subject && subject.picture.id;
  const row = shown?.items.findIndex((item) => item.id === id) ?? -1;
  if (row !== session.chosen.value) session.chosen.set(row);
  const nearest = subject && now?.model === shown ? (now?.nearest ?? []) : [];
  session.found.set({ row: -1, near: nearest.map(({ index }) => index), cosines: [] });
}

/** @param {Figure} figure @param {HTMLElement} spheres @param {HTMLElement} verdict */
export async function mountPictures(figure, spheres, verdict) {
  await styled();
  const parts = viewerParts(session);
  /** @param {string} title @param {string} about @param {Child[]} content */
  const fold = (title, about, ...content) =>
    html(
      "details",
      { class: "finding", ontoggle: refresh },
      html("summary", {}, html("b", {}, title), " ", about),
      div("stack", content),
    );
  const folds = [
    fold("Does it work?", "Ask the neighbours", scoring(session, "This encoder")),
    fold(
      "Look twice",
      "Copies, and odd labels",
      review(session),
      undoing(session),
      downloads(session),
    ),
  ];
  const bar = div("exploring own-pictures", parts.bar);
  const scene = div(
    "exploring own-pictures stack",
    div("scene", parts.map, parts.everything),
    parts.keeps,
    parts.selection,
    notice(trouble),
  );
  const findings = div("exploring own-pictures findings", neighbours(session), folds);
  all("figcaption", figure)[0]?.after(bar);
  spheres.after(scene);
  verdict.after(findings);

  isWanted = () =>
    view.value === "map" || session.chosen.value >= 0 || folds.some(({ open }) => open);
  for (const signal of [model, view, source]) {
    signal.watch(() => {
      const applies = source.value === "own" && Number(model.value?.items.length) > 1;
      for (const part of [bar, scene, findings]) part.hidden = !applies;
      figure.dataset.view = applies ? view.value : "";
      refresh();
    });
  }
  for (const signal of [tried, answer]) signal.watch(followTrying);
  session.chosen.watch((row) => {
    const [subject, item] = [tried.value, shown?.items[row]];
    const isTried =
      subject && subject !== "live" && "picture" in subject && subject.picture.id === item?.id;
    if (item && !isTried) tryItem(item);
    if (item && !session.space.value?.neighbours) refresh();
  });
}
