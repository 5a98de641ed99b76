// See: every picture on the sphere, and one sentence on whether the network works.

import { stored } from "../../core/address.js";
import { div, fill, html } from "../../core/dom.js";
import { Signal } from "../../core/signals.js";
import { toggle } from "../../ui/controls.js";
import { collection } from "./collection/store.js";
import { invitation } from "./parts/invitation.js";
import { shown, showsVectors, source } from "./state/choices.js";
import { active, model } from "./state/model.js";
import { inUse, opened } from "./state/opened.js";
import { answer, tryItem } from "./state/tried.js";

/** @param {Figure} figure */
export default function (figure) {
  const override = new Signal(/** @type {import("./parts/run-view.js").Override} */ ({}));
  const inviting = invitation(figure);
  const empty = div("globe surface empty", inviting);
  const [top, title, views] = [div("top"), div("title"), div("views")];
  const [main, spheres] = [div("main", title, empty), div("spheres")];
  const [judged, folds] = [div("verdict", figure.region("summary")), div("folds")];
  spheres.append(main);
  figure.show(div("seeing", top, spheres, judged, folds));

  // A learner who has no pictures yet fetches none of this.
  const isEmpty = figure.follow([source, collection, inUse], ([from, { pictures }, file]) => {
    return from === "own" && !pictures.length && !file;
  });
  const drawing = once(async () => {
    const [{ globe, spread }, { verdict }] = await Promise.all([
      import("./parts/globe.js"),
      import("./parts/verdict.js"),
    ]);
    const [ball, score] = [globe("The pictures on a sphere", tryItem), verdict()];
    main.append(ball, views);
    const hint = html("p", { class: "hint" }, "Drag to turn. Far ones look small.");
    fill(views, toggle("Thumbnails", spread), ball.key, hint);
    judged.append(score.bars, score.advice);
    answer.watch((now) => ball.mark(now ?? null));
    return { ball, score };
  });
  const encoders = once(async () =>
    top.appendChild((await import("./parts/encoder-switch.js")).encoderSwitch()),
  );
  const exploring = once(async () =>
    (await import("./exploring/pictures.js")).mountPictures(figure, spheres, judged),
  );
  const vectors = once(async () => (await import("./exploring/vectors.js")).mountVectors(figure));
  showsVectors.watch((is) => is && figure.attempt(vectors));
  const networks = once(async () =>
    folds.prepend((await import("./parts/network-list.js")).networkList()),
  );
  const training = once(async () => {
    const view = await (await import("./parts/run-view.js")).runView(figure, override);
    const [inner, notices] = [div("stack"), div("notices", view.notices)];
    const fold = html(
      "details",
      { class: "more" },
      html("summary", {}, "Its training, and comparing runs"),
      inner,
    );
    spheres.append(view.beside);
    spheres.before(view.diagram);
    top.append(notices);
    folds.append(fold, view.settings);
    // With shapes and digits the training is the thing to watch. Someone's own pictures need none of it.
    const arrange = () => {
      const [own, small] = [source.value === "own", active.value === "small" && !isEmpty.value];
      [fold.hidden, view.settings.hidden, notices.hidden, view.diagram.hidden] = [
        !own || !small,
        !small,
        !small,
        own,
      ];
      if (own === inner.contains(view.controls) && view.controls.isConnected) return;
      if (own) return inner.append(view.controls, view.charts);
      top.prepend(view.controls);
      judged.after(view.charts);
    };
    for (const signal of [source, active, isEmpty]) signal.watch(arrange);
  });

  const parts = figure.follow(
    [isEmpty, source, active, opened],
    async ([nothing, from, encoder, file]) => {
      if (nothing) return null;
      const small = encoder === "small";
      const wanted = [
        from === "own" && encoders(),
        from === "own" && exploring(),
        small && training(),
        (small || file) && networks(),
      ];
      return (await Promise.all([drawing(), Promise.all(wanted)]))[0];
    },
  );

  /** @type {Awaited<ReturnType<typeof drawing>> | undefined} */
  let made;
  figure.follow([parts, model, override, shown], ([loaded, now, over]) => {
    made = loaded ?? made;
    const placed = over.placed ?? now;
    figure.dataset.empty = String(!loaded);
    [inviting.hidden, empty.hidden] = [Boolean(loaded), Boolean(loaded && placed)];
    fill(title, over.title);
    if (made) made.ball.hidden = views.hidden = !empty.hidden;
    if (made && placed) {
      made.ball.place(placed, !over.placed);
      made.ball.mark(answer.value ?? null);
    }
    const isAboutModel = loaded && (!over.words || over.isOver);
    made?.score.show(
      isAboutModel && (active.value !== "small" || now?.encoder === "small") ? now : null,
    );
    if (!over.words && now)
      figure.data = { ...now.score, points: now.points, kinds: now.items.map(({ kind }) => kind) };
    figure.say(
      whatIsMissing(),
      loaded
        ? over.words || now?.verdict
        : "It trains by itself, as soon as two kinds have pictures.",
    );
  });

  /** What a link names, but cannot carry. */
  function whatIsMissing() {
    if (shown.value === "opened" && !opened.value)
      return "This link is about a network from a file, which this browser has not opened. ";
    return (
      isEmpty.value && stored.has("run") && "A link carries the recipe, but not the pictures. "
    );
  }
}

/** @template T @param {() => Promise<T>} make */
function once(make) {
  /** @type {Promise<T> | undefined} */
  let made;
  return () => {
    made ??= make();
    made.catch(() => (made = undefined));
    return made;
  };
}
