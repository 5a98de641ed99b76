// Ways to the items: by name, by a new picture, and by kind.

import { div, fill, html, svg } from "../core/dom.js";
import { whole } from "../core/numbers.js";
import { button, fileButton } from "../ui/controls.js";
import { kindTag } from "./pictures.js";

const MOST_KINDS = 24; // in the legend
const PICTURE = "M2.5 3.5h15v13h-15zM2.5 14l4.5-5 4 4.5 2.5-2.5 4 4M13 7.2h.1";

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @template T @param {T[]} values @param {(value: T, row: number) => unknown} test */
export const rowsWhere = (values, test) => values.flatMap((at, row) => (test(at, row) ? row : []));

/** Matches light up as it is typed in, and Enter chooses the best. @param {Exploration} exploration */
export function searchBox(exploration) {
  const label = "Search by name";
  const input = html("input", { type: "search", placeholder: "Search names", "aria-label": label });
  /** @type {WeakMap<string[], string[]>} */
  const searched = new WeakMap();
  input.oninput = () => {
    const [names, wanted] = [exploration.space.value?.names ?? [], plain(input.value.trim())];
    if (!wanted) return exploration.selected.set(null);
    const texts = searched.get(names) ?? names.map(plain);
    searched.set(names, texts);
    const { labels, kinds } = exploration.labelled.value;
    const matching = new Set(kinds.filter((kind) => plain(kind) === wanted));
    const rows = rowsWhere(
      texts,
      (text, row) => text.includes(wanted) || matching.has(labels[row]),
    );
    rows.sort((a, b) => texts[a].length - texts[b].length);
    exploration.select(rows, `${exploration.counted(rows.length)} for “${input.value.trim()}”`, {
      isSearch: true,
    });
  };
  input.onkeydown = ({ key }) => {
    const best = exploration.selected.value?.rows[0];
    if (key === "Enter" && input.value && best !== undefined) exploration.chosen.set(best);
  };
  exploration.selected.watch((now) => {
    if (!now?.isSearch && (now || document.activeElement !== input)) input.value = "";
  });
  return input;
}

/** Its button, what it has to say, and the way in for a picture that is dropped. @param {Host} host */
export function pictureSearch({ search }) {
  const status = html("p", { class: "hint searching", role: "status" });
  /** @param {File} file */
  async function searchBy(file) {
    if (typeof search !== "function") return fill(status, search);
    fill(status, `Reading ${file.name}…`);
    fill(
      status,
      await search(file).then(
        () => "",
        ({ message }) => message,
      ),
    );
  }
  const label = "Search by a new picture";
  const control =
    typeof search === "string"
      ? button(html("span", { class: "unseen" }, label), () =>
          fill(status, !status.textContent && search),
        )
      : fileButton("", { accept: "image/*", "aria-label": label }, ([file]) => searchBy(file));
  control.append(
    svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: PICTURE })),
    html("span", { "aria-hidden": true }, "By picture"),
  );
  control.classList.add("by-picture");
  [control.title, control.hidden] = [label, !search];
  return { control, status, searchBy };
}

/** The largest kinds. Pressing one selects it. @param {Exploration} exploration */
export function legend(exploration) {
  const element = div("kind-list");
  exploration.follow([exploration.labelled], () => {
    const { labels, kinds } = exploration.labelled.value;
    const sizes = new Map([...kinds, ""].map((kind) => [kind, 0]));
    for (const label of labels) sizes.set(label, Number(sizes.get(label)) + 1);
    const used = [...sizes].filter(([, size]) => size && kinds.length);
    const shown = used.length > MOST_KINDS ? used.sort((a, b) => b[1] - a[1]) : used;
    /** @param {string} kind */
    const select = (kind) => {
      const rows = rowsWhere(labels, (label) => label === kind);
      exploration.select(
        rows,
        `${exploration.counted(rows.length)} ${kind ? `labelled “${kind}”` : "with no label"}`,
      );
    };
    fill(
      element,
      shown.slice(0, MOST_KINDS).map(([kind, size], n) =>
        button(
          [kindTag(exploration, kind), " ", html("small", {}, `(${whole(size)})`)],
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
