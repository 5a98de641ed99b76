// The viewer: the same parts in the lab, in a saved page and in a notebook.

import { div, fill, html } from "../core/dom.js";
import { counted, whole } from "../core/numbers.js";
import { Signal } from "../core/signals.js";
import { choice } from "../ui/controls.js";
import { downloads, reading } from "./downloads.js";
import { legend, neighbours, searchBox } from "./finding.js";
import { grid } from "./grid.js";
import { review, undoing } from "./review.js";
import { scoring } from "./scoring.js";
import { keeps, mapView, sphereView } from "./views.js";

/** @type {ViewName[]} */
export const VIEWS = ["sphere", "map", "grid"];

/** The parts, for a page that arranges them itself and may have a sphere of its own. @param {Session} session */
export function viewerParts(session) {
  const { view } = session.host;
  const [isGrid, isBeside] = [new Signal(false), new Signal(false)];
  const [map, everything] = [mapView(session), grid(session, 120, isGrid)];
  const selection = grid(session, 24, isBeside);
  for (const signal of [view, session.selected]) {
    signal.watch(() => {
      map.hidden = view.value !== "map";
      if (isGrid.value !== (view.value === "grid")) isGrid.set(view.value === "grid");
      isBeside.set(Boolean(session.selected.value) && !isGrid.value);
    });
  }
  everything.hidden = selection.hidden = true;
  // A selection made far down the page is brought into view.
  session.selected.watch((now) => {
    if (now && !now.isSearch && !now.isKept)
      (isGrid.value ? everything : selection).firstElementChild?.scrollIntoView({
        block: "nearest",
      });
  });
  const tabs = choice("View", view, VIEWS, (name) => name[0].toUpperCase() + name.slice(1));
  return {
    bar: div("view-bar", tabs, searchBox(session)),
    map,
    everything,
    selection,
    keeps: keeps(session),
  };
}

/** @param {Session} session @param {"h1" | "h2"} level Of its heading. */
export function viewer(session, level) {
  const [parts, globe] = [viewerParts(session), sphereView(session)];
  session.host.view.watch((now) => (globe.hidden = now !== "sphere"));
  const [title, size] = [html(level), html("p", { class: "hint" })];
  const invitation = html(
    "p",
    { class: "hint" },
    "Drag to look around, and press any item to see its neighbours.",
  );
  session.chosen.watch((row) => (invitation.hidden = row >= 0));
  session.follow([session.space], ({ names, width, source, thumbnails }) => {
    fill(title, counted(names.length, thumbnails ? "picture" : "vector"));
    fill(size, `${source} · ${whole(width)} numbers each`);
  });
  /** @param {string} heading @param {Child} content */
  const card = (heading, content) =>
    div("finding stack", html(level === "h1" ? "h2" : "h3", {}, heading), content);
  return div(
    "explorer",
    div("heading", title, size, reading(session)),
    div(
      "looking stack",
      parts.bar,
      div("scene", globe, parts.map, parts.everything),
      parts.keeps,
      legend(session),
    ),
    div(
      "findings stack",
      invitation,
      parts.selection,
      neighbours(session),
      card("Does it work?", scoring(session)),
      card("Look twice", review(session)),
      downloads(session),
      undoing(session),
    ),
  );
}
