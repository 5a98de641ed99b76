// Which encoder turns the pictures into vectors, and how far it has got.

import { div, fill, html } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { downloading, missing, NAMES } from "../../../state/weights.js";
import { button, choice } from "../../../ui/controls.js";
import { encoder, shown } from "../state/choices.js";
import { embedding, embeddingTrouble, stopped } from "../state/embedding.js";
import { active, model } from "../state/model.js";
import { inUse } from "../state/opened.js";
import { fitTrouble } from "../state/reader.js";
import { notice, progress } from "./notices.js";

/** @type {Record<Encoder, string>} */
const ABOUT = {
  colours: "No network: each picture is just 16 × 16 coloured pixels.",
  small: "The lessons’ network, trained from nothing on 16 × 16 grey pixels.",
  mobilenet: "A quick pretrained network, which has already seen a million photographs.",
  dinov2: "A larger pretrained network, good at telling what a thing is.",
  photo: "Two pretrained networks, MobileNet and DINOv2, with their vectors joined.",
};

export function encoderSwitch() {
  const picked = new Signal(/** @type {Encoder | undefined} */ (active.value));
  active.watch((now) => picked.set(now));
  picked.watch((now) => {
    if (!now || now === active.value) return;
    encoder.set(now);
    if (shown.value === "opened") shown.set("run");
    stopped.set(false);
  });
  const about = html("p", { class: "hint" });
  const describe = () => {
    const [wanted, standing] = [active.value, model.value?.encoder];
    if (!wanted || !standing) return void fill(about);
    const whose =
      !inUse.value &&
      (encoder.value === "auto"
        ? " The lab picked it."
        : [
            " ",
            button("Let the lab pick", () => encoder.set("auto"), {
              class: "link",
              "data-key": "auto",
            }),
          ]);
    fill(
      about,
      standing && standing !== wanted
        ? `Placed by ${NAMES[standing].replace("Pixels", "their pixels")} for now.`
        : [ABOUT[wanted], whose],
    );
  };
  for (const signal of [active, model, encoder, inUse]) signal.watch(describe);

  const pausing = button("Stop", () => stopped.set(!stopped.value));
  stopped.watch((is) => (pausing.textContent = is ? "Carry on" : "Stop"));
  const task = progress(pausing);
  const advance = () => {
    const { value: work } = embedding;
    pausing.hidden = Boolean(downloading.value);
    task.show(downloading.value ?? (work && stopped.value ? { ...work, words: "Stopped" } : work));
    about.hidden = !task.hidden;
  };
  for (const signal of [embedding, downloading, stopped]) signal.watch(advance);

  const noWeights = new Signal(/** @type {Trouble?} */ (null));
  missing.watch((why) =>
    noWeights.set(why && { message: why.message, retry: () => missing.set(null) }),
  );

  const encoders = /** @type {Encoder[]} */ (Object.keys(NAMES));
  return div(
    "encoders",
    choice("Encoder", picked, encoders, (name) => name && NAMES[name]),
    div("about", about, task),
    [noWeights, embeddingTrouble, fitTrouble].map(notice),
  );
}
