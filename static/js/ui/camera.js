// The camera. All that show it share one stream, which ends when the last of them closes.

import { div, fill, html } from "../core/dom.js";
import { Signal } from "../core/signals.js";
import { button, fileButton } from "./controls.js";

const SIDE = 224; // all that the encoders look at
const PLAIN_HTTP =
  "Browsers give a page the live camera only over HTTPS, and this site is served over plain HTTP. Your device’s own camera still works, a photograph at a time.";
/** @type {Record<string, string>} */
const REFUSALS = {
  NotAllowedError:
    "This browser has not been allowed to use the camera. Allow it beside the address, then try again.",
  NotFoundError: "This browser found no camera.",
  NotReadableError: "Another program is using the camera.",
};

/** The stream, or why there is none. */
const feed = new Signal(/** @type {MediaStream | string | null} */ (null));
/** @type {Set<() => void>} */
const viewers = new Set();
let [facingMode, request] = ["user", 0];
feed.watch(() => {
  for (const refresh of viewers) refresh();
});

/** @param {MediaStream | string | null} stream */
function end(stream) {
  if (stream instanceof MediaStream) for (const track of stream.getTracks()) track.stop();
}

function turnOff() {
  request++;
  end(feed.value);
  feed.set(null);
}

async function turnOn() {
  turnOff();
  if (!isSecureContext) return feed.set(PLAIN_HTTP);
  const mine = request;
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode, width: 640, height: 480 } })
    .catch((error) => REFUSALS[error.name] ?? `The camera would not start: ${error.message}`);
  if (mine !== request) return end(stream);
  if (typeof stream !== "string")
    stream.getTracks()[0].onended = () => feed.set("The camera has gone.");
  feed.set(stream);
}

/**
 * Without a live camera it says why, and offers the device's own.
 * @param {(files: File[]) => void} takePhotographs
 */
export function camera(takePhotographs) {
  const video = html("video", { playsinline: "", "aria-label": "The camera" });
  video.muted = true;
  const flip = () => {
    facingMode = facingMode === "user" ? "environment" : "user";
    turnOn();
  };
  const [element, isLive] = [div("viewfinder"), new Signal(false)];
  video.onplaying = () => isLive.set(true);

  async function refresh() {
    const now = feed.value;
    isLive.set(false);
    element.classList.toggle("without", typeof now === "string");
    if (typeof now === "string") {
      const own = fileButton(
        "Take a photograph",
        { accept: "image/*", capture: "environment" },
        takePhotographs,
      );
      own.classList.add("primary");
      return fill(
        element,
        html("p", { role: "status" }, now),
        own,
        isSecureContext && button("Try again", turnOn),
      );
    }
    video.srcObject = now;
    fill(element, now ? video : html("p", {}, "Waiting for the camera…"));
    if (!now) return;
    // With the autoplay attribute, a browser would pause it whenever it scrolled out of view.
    video.play().catch(() => {});
    video.classList.toggle(
      "mirrored",
      now.getTracks()[0].getSettings().facingMode !== "environment",
    );
    const devices = await navigator.mediaDevices.enumerateDevices();
    if (now === feed.value && devices.filter(({ kind }) => kind === "videoinput").length > 1)
      element.append(button("Flip", flip, { class: "flip" }));
  }
  viewers.add(refresh);
  if (viewers.size === 1) turnOn();
  else refresh();

  const canvas = html("canvas", { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  return Object.assign(element, {
    video,
    isLive,
    /** The square that is in view. @returns {Promise<Blob>} */
    frame() {
      const { videoWidth: width, videoHeight: height } = video;
      const crop = Math.min(width, height);
      pen.drawImage(video, (width - crop) / 2, (height - crop) / 2, crop, crop, 0, 0, SIDE, SIDE);
      return new Promise((resolve) =>
        canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob)), "image/jpeg", 0.8),
      );
    },
    close() {
      viewers.delete(refresh);
      isLive.set(false);
      if (!viewers.size) turnOff();
    },
  });
}

/** @param {string} then What the page does with them. */
export const whereTheyGo = (then) =>
  html(
    "p",
    { class: "hint" },
    `Camera pictures go to this site’s server, which turns them into numbers and keeps nothing. ${then}`,
  );
