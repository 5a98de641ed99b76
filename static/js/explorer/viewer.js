// The viewer: the same parts in the lab, in a saved page and in a notebook.

import { div } from "../core/dom.js";
import { Signal } from "../core/signals.js";
import { choice } from "../ui/controls.js";
import { legend, pictureSearch, searchBox } from "./finding.js";
import { grid } from "./grid.js";
import { keeps, mapView } from "./views.js";

/** @type {ViewName[]} */
export const VIEWS = ["sphere", "map", "grid"];

/** For a page to arrange. @param {Exploration} exploration @param {HTMLElement} [globe] Unless the page has its own. */
export function viewerParts(exploration, globe) {
  const { view } = exploration.host;
  const [isGrid, isBeside] = [new Signal(false), new Signal(false)];
  const [map, everything] = [mapView(exploration), grid(exploration, 120, isGrid)];
  const selection = grid(exploration, 24, isBeside);
  for (const signal of [view, exploration.selected]) {
    signal.watch(() => {
      if (globe) globe.hidden = view.value !== "sphere";
      map.hidden = view.value !== "map";
      if (isGrid.value !== (view.value === "grid")) isGrid.set(view.value === "grid");
      isBeside.set(Boolean(exploration.selected.value) && !isGrid.value);
    });
  }
  everything.hidden = selection.hidden = true;
  // A selection made far down the page is brought into view.
  exploration.selected.watch((now) => {
    if (now && !now.isSearch && !now.isKept)
      (isGrid.value ? everything : selection).firstElementChild?.scrollIntoView({
        block: "nearest",
      });
  });
  const tabs = choice("View", view, VIEWS, (name) => name[0].toUpperCase() + name.slice(1));
  const { control, status, searchBy } = pictureSearch(exploration.host);
  return {
    bar: div("view-bar", tabs, searchBox(exploration), control),
    scene: div("scene", status, globe, map, everything),
    selection,
    keeps: keeps(exploration),
    legend: legend(exploration),
    searchBy,
  };
}
