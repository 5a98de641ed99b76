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
  colours: "It looks at pictures with no network at all: only their coloured pixels.",
  small: "It looks with the lessons’ small network, which starts from nothing.",
  mobilenet: "It looks with a quick network, pretrained on a million photographs.",
  dinov2: "It looks with a larger pretrained network, good at what a thing is.",
  photo: "It looks with both networks that were pretrained on millions of photos.",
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
    const whose =
      !inUse.value &&
      (encoder.value === "auto"
        ? " (The lab’s pick.)"
        : [
            " ",
            button("Let the lab pick", () => encoder.set("auto"), {
              class: "link",
              "data-key": "auto",
            }),
          ]);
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
    choice("How it looks at pictures", picked, encoders, (name) => name && NAMES[name]),
    div("about", about, task),
    [noWeights, embeddingTrouble, fitTrouble].map(notice),
  );
}
