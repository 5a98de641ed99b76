// Taking one photograph with the camera.

import { html } from "../../../core/dom.js";
import { camera } from "../../../ui/camera.js";
import { button, controls } from "../../../ui/controls.js";

/** @param {(photograph: Blob) => void} use */
export function snap(use) {
  /** @param {Blob} photograph */
  const finish = (photograph) => {
    dialog.close();
    use(photograph);
  };
  const finder = camera(([file]) => finish(file));
  const shutter = button("Use this", async () => finish(await finder.frame()), {
    class: "primary",
  });
  finder.isLive.watch((isLive) => (shutter.hidden = !isLive));
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: "snapping night", "aria-label": "Take a photograph" },
    finder,
    controls(
      shutter,
      button("Cancel", () => dialog.close()),
    ),
  );
  dialog.onclose = () => {
    finder.close();
    dialog.remove();
  };
  document.body.appendChild(dialog).showModal();
}
