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
  colours: "No network at all: it compares the pictures’ coloured pixels.",
  small: "The lessons’ small network, which learns only from your pictures.",
  mobilenet: "A quick network that has already studied a million photos. Yours teach it the names.",
  dinov2: "A larger network that has already studied millions of photos. Yours teach it the names.",
  photo: "MobileNet and DINOv2 have already studied millions of photos. Yours teach the names.",
};

/** Whose sphere and score these are, while the chosen encoder's are on their way. */
function standIn() {
  const standing = model.value?.encoder;
  return standing && standing !== active.value ? `Showing ${NAMES[standing]} for now.` : "";
}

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
    const whose = !inUse.value &&
      encoder.value !== "auto" && [
        " ",
        button("Let the lab pick", () => encoder.set("auto"), {
          class: "link",
          "data-key": "auto",
        }),
      ];
    fill(about, standIn() || [ABOUT[wanted], whose]);
  };
  for (const signal of [active, model, encoder, inUse]) signal.watch(describe);

  const pausing = button("Stop", () => stopped.set(!stopped.value));
  stopped.watch((is) => (pausing.textContent = is ? "Carry on" : "Stop"));
  const task = progress(pausing);
  const advance = () => {
    const { value: work } = embedding;
    pausing.hidden = Boolean(downloading.value);
    const now = downloading.value ?? (work && stopped.value ? { ...work, words: "Stopped" } : work);
    task.show(now && { ...now, words: `${standIn()} ${now.words}` });
    about.hidden = !task.hidden;
  };
  for (const signal of [embedding, downloading, stopped, model]) signal.watch(advance);

  const noWeights = new Signal(/** @type {Trouble?} */ (null));
  missing.watch((why) =>
    noWeights.set(why && { message: why.message, retry: () => missing.set(null) }),
  );

  const encoders = /** @type {Encoder[]} */ (Object.keys(NAMES));
  return div(
    "encoders",
    choice("Look with", picked, encoders, (name) => name && NAMES[name]),
    div("about", about, task),
    [noWeights, embeddingTrouble, fitTrouble].map(notice),
  );
}
