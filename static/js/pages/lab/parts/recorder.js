// Holding a button to record a kind from the camera.

import { div, html } from "../../../core/dom.js";
import { camera, whereTheyGo } from "../../../ui/camera.js";
import { addToKind } from "../collection/adding.js";
import { chosenFiles } from "../collection/dropped.js";
import { collection } from "../collection/store.js";

const INTERVAL = 150; // milliseconds between frames; closer ones are all but the same picture
const MOST = 200; // frames in one recording
const HOLD = "Hold to record";

/** @param {KindCard} card */
export function recorder(card) {
  const view = camera((files) => addToKind(chosenFiles(files), () => card.kind));
  const hold = html("button", { type: "button", class: "primary record" }, HOLD);
  const tip = html(
    "p",
    { class: "hint" },
    "Move the thing as you record. Then record it again somewhere else, so that the lab can test itself.",
  );
  /** @type {Promise<Blob>[]} */
  let frames = [];
  let [request, last] = [0, 0];

  /** Asked by the camera and not by a clock, so that no frame is taken twice. */
  function capture() {
    request = view.video.requestVideoFrameCallback(capture);
    if (frames.length && performance.now() - last < INTERVAL) return;
    last = performance.now();
    frames.push(view.frame());
    hold.textContent = `Recording: ${frames.length}`;
    if (frames.length === MOST) end();
  }
  function begin() {
    if (request || !view.isLive.value) return;
    view.classList.add("recording");
    capture();
  }
  async function end() {
    if (!request) return;
    view.video.cancelVideoFrameCallback(request);
    const taken = frames;
    [request, frames, hold.textContent] = [0, [], HOLD];
    view.classList.remove("recording");
    const number =
      new Set(collection.value?.pictures.flatMap(({ recording }) => recording ?? [])).size + 1;
    const files = (await Promise.all(taken)).map((file, n) => {
      return { file, path: `recording ${number}, frame ${String(n + 1).padStart(3, "0")}.jpg` };
    });
    addToKind(files, () => card.kind, `${Date.now()}-${Math.random()}`);
  }

  hold.onpointerdown = (event) => {
    if (event.button) return;
    hold.setPointerCapture(event.pointerId);
    begin();
  };
  hold.onpointerup = hold.onpointercancel = hold.onblur = end;
  hold.oncontextmenu = (event) => event.preventDefault(); // which a long touch would open
  /** @param {() => void} act @returns {(event: KeyboardEvent) => void} */
  const onKey = (act) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  [hold.onkeydown, hold.onkeyup] = [onKey(begin), onKey(end)];
  // A screen reader's press cannot be held, so it starts a recording and the next one ends it.
  hold.addEventListener("click", ({ detail }) => detail === 0 && (request ? end() : begin()));
  view.isLive.watch((live) => {
    hold.hidden = tip.hidden = !live;
    if (!live) end();
  });

  const element = div("stack", whereTheyGo("Only this browser stores them."), view, hold, tip);
  return Object.assign(element, { close: view.close });
}
