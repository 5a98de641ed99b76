// Try: a live camera, a drawing or a file, with its name and the pictures that it is most like.

import { stored } from "../../core/address.js";
import { send } from "../../core/api.js";
import { div, fill, html } from "../../core/dom.js";
import { Signal } from "../../core/signals.js";
import { choice, fileButton } from "../../ui/controls.js";
import { collection } from "./collection/store.js";
import { changes } from "./parts/changes.js";
import { IMAGES } from "./parts/kind-card.js";
import { thumb } from "./parts/thumb.js";
import { source } from "./state/choices.js";
import { model } from "./state/model.js";
import { answer, isDeleted, place, tried, tryOut } from "./state/tried.js";

/** @param {Figure} figure */
export default function (figure) {
  const way = new Signal("File");
  const strokes = new Signal(/** @type {Strokes} */ ([]));
  const follow = () => {
    const now = place.value < 0 ? tried.value : null;
    const next = now === "live" ? "Camera" : now && "strokes" in now ? "Draw" : "File";
    if (now && now !== "live" && "strokes" in now && now.strokes !== strokes.value)
      strokes.set(now.strokes);
    if (next !== way.value) way.set(next);
  };
  for (const signal of [tried, place]) signal.watch(follow);

  /** @param {() => Promise<Found>} get */
  const tryFrom = (get) =>
    figure.attempt(async () => (await import("./parts/drops.js")).tryFile(await get()));
  /** @param {File[]} files */
  const choose = ([file]) => tryFrom(async () => ({ path: file.name, file }));
  /** @param {string} name */
  const trySupplied = (name) =>
    tryFrom(async () => ({
      path: `${name}.jpg`,
      file: await (await send(`photographs/${name}`)).blob(),
    }));

  const [picture, origin, offers] = [div(), div("chip"), div("offers hint")];
  const files = div(
    "stack",
    div("tried", picture, origin),
    div(
      "ways",
      fileButton("Choose a picture", { accept: IMAGES }, choose),
      html("span", { class: "hint with-mouse" }, "or drop or paste one"),
    ),
    offers,
  );
  const [input, results] = [div("input"), div("results", figure.region("summary"))];
  const ways = choice("Try with", way, ["Camera", "Draw", "File"]);
  /** The last file, to come back to. @type {Tried?} */
  let lastFile = null;
  tried.watch((now) => {
    if (now && now !== "live" && "picture" in now) lastFile = now;
  });
  collection.watch(() => {
    if (isDeleted(lastFile)) lastFile = null;
  });
  ways.onchange = () =>
    tryOut(
      way.value === "Camera"
        ? "live"
        : way.value === "Draw"
          ? { strokes: strokes.value }
          : lastFile,
    );
  figure.show(ways, div("trying", input, results));

  /** @type {{ close: () => void } | undefined} */
  let camera;
  /** @type {HTMLElement | undefined} */
  let board;
  way.watch((now) => now !== "Camera" && camera?.close());
  figure.follow([way], async ([now]) => {
    camera?.close();
    if (now === "File") return fill(input, files);
    if (now === "Camera") {
      const { live } = await import("./parts/live.js");
      if (way.value !== now) return;
      const made = live(figure, choose);
      camera = made;
      return fill(input, made);
    }
    if (!board) {
      board = (await import("./parts/sketch.js")).sketch("Pad for a new picture", strokes);
      strokes.watch((drawn) => way.value === "Draw" && tryOut({ strokes: drawn }));
    }
    return fill(input, board);
  });

  const view = figure.follow([model], async ([now]) => (now?.file ? loadView() : null));
  /** @type {Promise<ReturnType<typeof import("./parts/answer-view.js").answerView>> | undefined} */
  let loading;
  const loadView = () =>
    (loading ??= import("./parts/answer-view.js").then(({ answerView }) =>
      results.appendChild(answerView(origin)),
    ));
  figure.follow([model], async ([now]) => {
    offers.hidden = !now?.file || now.source === "digits"; // which would find no digit in them
    if (offers.hidden || offers.firstChild) return;
    const { strangers } = await import("./parts/answer-view.js");
    fill(offers, "Fool it:", await strangers(trySupplied));
  });

  const changed = changes();
  /** @type {Item | null | undefined} */
  let shownPicture;
  figure.follow([answer, view, tried, source], ([given, made, subject, from]) => {
    const about = given?.tried ?? (subject === "live" ? null : subject);
    const item = about && "picture" in about ? about.picture : null;
    if (item !== shownPicture) fill(picture, item && thumb(item, item.name));
    shownPicture = item;
    fill(origin);
    for (const part of results.querySelectorAll(".answered"))
      part.toggleAttribute("hidden", !given);
    const waiting =
      from === "own"
        ? "Once two kinds have pictures, it will name whatever you show it here."
        : "Train the network, and it will name whatever you show it here.";
    const words = div(
      "",
      given && made
        ? made.show(given)
        : !model.value?.file
          ? waiting
          : way.value === "Draw"
            ? "Draw something, and it is named as you go."
            : "Show it a picture.",
    );
    figure.data = given && {
      kinds: given.model.file?.kinds,
      probabilities: given.shares,
      unlike: given.unlike,
      place: given.place,
    };
    // Said only when it changes, or a camera's answers would never fall quiet enough to be spoken.
    if (changed(words.textContent)) figure.say([...words.childNodes]);
  });

  // The first release put a new picture in its link.
  if (stored.has("painted")) {
    figure.attempt(async () => {
      const { painted } = await import("../../state/picture.js");
      if (painted.value !== painted.initial)
        tryOut({ picture: { id: "", name: "The link’s picture", kind: "", grey: painted.value } });
      painted.set(painted.initial);
    });
  }
}
