// The camera, answered as fast as the server can.

import { div } from "../../../core/dom.js";
import { Signal } from "../../../core/signals.js";
import { camera, whereTheyGo } from "../../../ui/camera.js";
import { model } from "../state/model.js";
import { answer, tried } from "../state/tried.js";
import { notice } from "./notices.js";

const IN_FLIGHT = 2; // one is on the wire while the server works on the other
const PAUSE = 1500; // milliseconds after a failure

/** @param {Figure} figure @param {(files: File[]) => void} takePhotographs */
export function live(figure, takePhotographs) {
  const view = camera(takePhotographs);
  const trouble = new Signal(/** @type {Trouble?} */ (null));
  let [sent, newest, waiting, isClosed] = [0, 0, 0, false];

  /** @param {Model} by */
  async function send(by) {
    const number = ++sent;
    waiting++;
    try {
      const frame = { frame: await view.frame() };
      const read = await by.read(frame);
      if (trouble.value) trouble.set(null);
      if (number > newest && by === model.value && tried.value === "live") {
        newest = number;
        answer.set({ ...read, model: by, tried: frame });
      }
    } catch (error) {
      trouble.set({ message: /** @type {Error} */ (error).message });
      if (tried.value === "live") answer.set(null);
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
    waiting--;
  }

  function onFrame() {
    if (isClosed) return;
    view.video.requestVideoFrameCallback(onFrame);
    const by = model.value;
    if (by?.file && figure.near && view.isLive.value && waiting < IN_FLIGHT) send(by);
  }
  view.video.requestVideoFrameCallback(onFrame);

  const close = () => {
    isClosed = true;
    view.close();
  };
  const note = whereTheyGo("These are not stored anywhere.");
  return Object.assign(div("stack", note, view, notice(trouble)), { close });
}
