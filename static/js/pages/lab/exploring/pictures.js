// The map, the grid and a second look, for the lab's own pictures by the encoder in use.

import { all, div, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { Exploration, merged } from "../../../explorer/exploration.js";
import { neighbours } from "../../../explorer/neighbours.js";
import { undoing } from "../../../explorer/review.js";
import { viewerParts } from "../../../explorer/viewer.js";
import { reading } from "../collection/arrivals.js";
import { deletePictures, movePictures } from "../collection/editing.js";
import { imageOf } from "../collection/pictures.js";
import { packed } from "../collection/store.js";
import { tryFile } from "../parts/drops.js";
import { notice } from "../parts/notices.js";
import { showsVectors, source } from "../state/choices.js";
import { embedding } from "../state/embedding.js";
import { active, model } from "../state/model.js";
import { answer, tried, tryItem } from "../state/tried.js";
import { covers, vectorOf } from "../state/vectors.js";
import { camera, explore, styled, view } from "./asking.js";
import { foldsOf } from "./folds.js";
import { npy, npyOf } from "./npy.js";

// Milliseconds without a change before the server is asked: for what is on show, and otherwise.
const [PAUSE, IDLE] = [300, 1500];

/** The model that the exploration's rows are of, which lags the lab's until the server answers. @type {Model?} */
let shown = null;
const idOf = (/** @type {number} */ row) => String(shown?.items[row].id);
const trouble = new Signal(/** @type {Trouble?} */ (null));

/** A change shows at once, and again when the pictures have been judged afresh. @param {(space: Space) => Partial<Space>} change */
const amend = (change) =>
  exploration.space.value &&
  exploration.space.set({ ...exploration.space.value, ...change(exploration.space.value) });

const exploration = new Exploration({
  view,
  camera,
  angles: new Signal([0, 0]),
  async search(file) {
    await tryFile({ file, path: file.name });
    all("#new-picture")[0]?.scrollIntoView({ block: "nearest" });
  },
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
  const before = isSame ? exploration.space.value : null;
  const places = new Map(before?.map?.map((point, row) => [idOf(row), point]));
  const stays = items.every(({ id }) => places.has(id));
  return {
    source: origin,
    width: 0,
    names: items.map(({ name }) => name),
    keys: items.map(({ id }) => id),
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
function formOf({ items, vectors, encoder, points }, { kinds, labels }) {
  const form = new FormData();
  const numbers = Float32Array.from(labels, (label) => (label ? kinds.indexOf(label) : Number.NaN));
  form.append("file", npyOf(vectors()), "vectors.npy");
  form.append("file", npy([numbers], [numbers.length]), "labels.npy");
  form.append("sphere", npyOf(points.map((point) => point ?? [0, 0, 1])), "sphere.npy");
  const parts = items.map(({ id }) => packed.get(id) ?? {});
  if (encoder !== "colours" && parts.every((each) => covers(each, "colours")))
    form.append("pixels", npyOf(parts.map((each) => vectorOf(each, "colours"))), "pixels.npy");
  return form;
}

/** @param {Model} now @param {Space} space */
function show(now, space) {
  if (now === shown) return exploration.space.set(space);
  const kept = exploration.selected.value;
  const ids = new Set(kept?.rows.map(idOf));
  const rows = now.items.flatMap(({ id }, row) => (ids.has(id) ? row : []));
  shown = now;
  const stays = kept && (kept.isSearch || rows.length === ids.size);
  exploration.open(space, stays ? { ...kept, rows, isKept: true } : null);
  followTrying();
}

let [asking, timer] = [new AbortController(), 0];
/** Whether someone is waiting for the server's answer, and for the map in it. */
let [isWanted, wantsMap] = [() => false, () => false];

/** @param {Model} now */
async function ask(now) {
  const { signal } = asking;
  let space = now === shown && exploration.space.value ? exploration.space.value : outline(now);
  try {
    const query = `?map=${wantsMap() && !space.map}`;
    await explore(query, formOf(now, space), signal, (line) => {
      if (line.names) return;
      const suggestions = line.suggestions?.map((number) => space.kinds[Number(number)]);
      space = merged(space, suggestions ? { ...line, suggestions } : line);
      if (space.duplicates) show(now, space);
    });
  } catch (error) {
    if (!signal.aborted && isWanted())
      trouble.set({ message: /** @type {Error} */ (error).message, retry: refresh });
  }
}

function refresh() {
  const [now, space] = [model.value, exploration.space.value];
  asking.abort();
  asking = new AbortController();
  clearTimeout(timer);
  trouble.set(null);
  if (now?.source !== "own" || now.items.length < 2 || showsVectors.value) return;
  // What has been judged stays on show until the new judgement comes.
  if (now !== shown && !(space?.duplicates && isWanted() && shown?.encoder === now.encoder))
    show(now, outline(now));
  const isWhole =
    now === shown &&
    exploration.space.value?.duplicates &&
    (exploration.space.value.map || !wantsMap());
  // The sphere's caption needs the answer too, but must not hold up reading or training.
  const isSettled = now.encoder === active.value && !embedding.value && !reading.value;
  if (!isWhole && (isWanted() || isSettled))
    timer = setTimeout(() => ask(now), isWanted() ? PAUSE : IDLE);
}

/** What is being tried is what is chosen here, or for a new picture what it is nearest. */
function followTrying() {
  const [subject, now] = [tried.value, answer.value];
  const id = subject && subject !== "live" && "picture" in subject && subject.picture.id;
  const row = shown?.items.findIndex((item) => item.id === id) ?? -1;
  if (row !== exploration.chosen.value) exploration.chosen.set(row);
  const nearest = subject && row < 0 && now?.model === shown ? (now?.nearest ?? []) : [];
  exploration.found.set({ row: -1, near: nearest.map(({ index }) => index), cosines: [] });
}

/** @param {Figure} figure @param {HTMLElement} spheres @param {HTMLElement} verdict */
export async function mountPictures(figure, spheres, verdict) {
  await styled();
  const parts = viewerParts(exploration);
  const folds = foldsOf(exploration);
  const difference =
    "Above is the taught network’s score. This tests only the vectors, on every picture, so it differs.";
  folds[0].lastElementChild?.prepend(html("p", { class: "hint" }, difference));
  for (const fold of folds) fold.ontoggle = refresh;
  const bar = div("exploring own-pictures", parts.bar);
  const scene = div(
    "exploring own-pictures stack",
    parts.scene,
    neighbours(exploration),
    parts.keeps,
    parts.legend,
    parts.selection,
    notice(trouble),
  );
  const findings = div("exploring own-pictures findings", folds, undoing(exploration));
  all("figcaption", figure)[0]?.after(bar);
  spheres.after(scene);
  verdict.after(findings);

  isWanted = () =>
    view.value === "map" || exploration.chosen.value >= 0 || folds.some(({ open }) => open);
  wantsMap = () => view.value === "map" || folds[1].open; // which offers its coordinates
  for (const busy of [embedding, reading]) busy.watch(() => busy.value || isWanted() || refresh());
  for (const signal of [model, view, source, showsVectors]) {
    signal.watch(() => {
      const isOwn = source.value === "own" && !showsVectors.value;
      const applies = isOwn && Number(model.value?.items.length) > 1;
      for (const part of [bar, scene, findings]) part.hidden = !applies;
      figure.dataset.view = applies ? view.value : "";
      refresh();
    });
  }
  for (const signal of [tried, answer]) signal.watch(followTrying);
  exploration.chosen.watch((row) => {
    const [subject, item] = [tried.value, shown?.items[row]];
    const isTried =
      subject && subject !== "live" && "picture" in subject && subject.picture.id === item?.id;
    if (item && !isTried) tryItem(item);
    if (item && !exploration.space.value?.neighbours) refresh();
  });
}
