// Ways to the items: by name, by kind, and from one to its neighbours.

import { div, fill, html } from "../core/dom.js";
import { counted, fixed, percent, whole } from "../core/numbers.js";
import { button } from "../ui/controls.js";
import { labelForm } from "./grid.js";
import { imageOf, kindTag, tile, tiles } from "./pictures.js";

const MOST_KINDS = 24; // in the legend

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @template T @param {T[]} values @param {(value: T, row: number) => unknown} test */
export const rowsWhere = (values, test) => values.flatMap((at, row) => (test(at, row) ? row : []));

/** Matches light up as it is typed in, and Enter chooses the best. @param {Session} session */
export function searchBox(session) {
  const label = "Search by name";
  const input = html("input", { type: "search", placeholder: label, "aria-label": label });
  /** @type {WeakMap<string[], string[]>} */
  const searched = new WeakMap();
  input.oninput = () => {
    const [names, wanted] = [session.space.value?.names ?? [], plain(input.value.trim())];
    if (!wanted) return session.selected.set(null);
    const texts = searched.get(names) ?? names.map(plain);
    searched.set(names, texts);
    const { labels, kinds } = session.labelled.value;
    const matching = new Set(kinds.filter((kind) => plain(kind) === wanted));
    const rows = rowsWhere(
      texts,
      (text, row) => text.includes(wanted) || matching.has(labels[row]),
    );
    rows.sort((a, b) => texts[a].length - texts[b].length);
    session.select(rows, `${counted(rows.length, "item")} for “${input.value.trim()}”`, true);
  };
  input.onkeydown = ({ key }) => {
    const best = session.selected.value?.rows[0];
    if (key === "Enter" && input.value && best !== undefined) session.chosen.set(best);
  };
  session.selected.watch((now) => {
    if (!now?.isSearch && (now || document.activeElement !== input)) input.value = "";
  });
  return input;
}

/** The largest kinds. Pressing one selects it. @param {Session} session */
export function legend(session) {
  const element = div("kind-list");
  session.follow([session.labelled], () => {
    const { labels, kinds } = session.labelled.value;
    const sizes = new Map([...kinds, ""].map((kind) => [kind, 0]));
    for (const label of labels) sizes.set(label, Number(sizes.get(label)) + 1);
    const used = [...sizes].filter(([, size]) => size && kinds.length);
    const shown = used.length > MOST_KINDS ? used.sort((a, b) => b[1] - a[1]) : used;
    /** @param {string} kind */
    const select = (kind) => {
      const rows = rowsWhere(labels, (label) => label === kind);
      session.select(
        rows,
        `${counted(rows.length, "item")} ${kind ? `labelled “${kind}”` : "with no label"}`,
      );
    };
    fill(
      element,
      shown.slice(0, MOST_KINDS).map(([kind, size], n) =>
        button(
          [kindTag(session, kind), " ", html("small", {}, `(${whole(size)})`)],
          () => select(kind),
          {
            "data-key": `kind${n}`,
          },
        ),
      ),
      shown.length > MOST_KINDS &&
        html("span", { class: "hint" }, `and ${whole(shown.length - MOST_KINDS)} more`),
    );
  });
  return element;
}

/** The chosen item, and its neighbours with their cosines. @param {Session} session */
export function neighbours(session) {
  const [head, body] = [div("chosen"), div("stack")];
  const form = labelForm(session, () => [session.chosen.value], "Label it");
  const about = div("about");
  const element = div("neighbours stack", head, body);
  about.ariaLive = "polite";
  const picture = div("picture");
  head.append(picture, div("stack", about, form));

  session.follow([session.space, session.labelled, session.chosen], (space) => {
    const focus = session.focus();
    element.hidden = !focus || focus.row < 0;
    if (!focus || element.hidden) return;
    const { row, near, cosines } = focus;
    const url = space.thumbnails?.[row];
    fill(picture, url && imageOf(url));
    const close = button("×", () => session.chosen.set(-1), {
      class: "close",
      "aria-label": "Choose none",
    });
    fill(
      about,
      html("b", {}, space.names[row]),
      kindTag(session, session.labelled.value.labels[row]),
      close,
    );
    if (!space.sphere[row])
      return fill(body, "It is a zero vector, which has no direction and so no neighbours.");
    if (!space.neighbours) return fill(body, "Finding its neighbours…");
    const theirs = space.other?.neighbours[row].filter((other) => other >= 0);
    const isExact = (space.recall ?? 1) === 1;
    fill(
      body,
      html(
        "span",
        { class: "hint" },
        "Its nearest neighbours, where the yellow lines lead, with their cosines",
        !isExact &&
          `. An index found them, and it finds ${percent(Number(space.recall), 0)} of the true ones.`,
      ),
      tiles(
        space,
        near.map((other, n) => tile(session, other, `near${n}`, fixed(cosines[n], 3))),
      ),
      theirs && [
        html("span", { class: "hint" }, `And in the second set, “${space.other?.source}”`),
        tiles(
          space,
          theirs.map((other, n) =>
            tile(session, other, `other${n}`, near.includes(other) ? "in both" : "second set only"),
          ),
        ),
      ],
    );
  });
  return element;
}
