// The dialog behind a picker.

import { div, html } from "../../../core/dom.js";
import { range } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { experiment } from "../../../state/current-network.js";
import { button, choice, controls } from "../../../ui/controls.js";
import { lessonGallery } from "../../../ui/gallery.js";
import { kindTag, pictureList } from "./pictures.js";

/** @param {Figure} figure @param {import("../../../state/picture.js").PictureSlot} slot */
export function choose(figure, slot) {
  const about = experiment.value;
  if (!about) return;
  const { kinds, labels } = about.study;
  const [kind, shown] = [new Signal(-1), lessonGallery(figure, 30)];
  /** @param {Slot} which */
  const take = (which) => {
    slot.choose(which);
    dialog.close();
  };
  const own = document.body.dataset.page !== "lab" && [
    button("The shape you made", () => take("made")),
    button("The picture you painted", () => take("painted")),
  ];
  const filter = choice("Show", kind, [-1, ...kinds.keys()], (n) =>
    n < 0 ? "all" : kindTag(about, kinds[n]),
  );
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": "Choose a picture", onclose: () => dialog.remove() },
    div(
      "stack",
      filter,
      shown,
      controls(
        own,
        button("Close", () => dialog.close()),
      ),
    ),
  );
  kind.watch((wanted) => {
    const items = range(labels.length).filter((n) => wanted < 0 || labels[n] === wanted);
    shown.open({
      ...pictureList(
        about,
        "Choose a picture",
        items.map((n) => [n]),
      ),
      choose: take,
    });
  });
  figure.region("stage").after(dialog);
  dialog.showModal();
}
