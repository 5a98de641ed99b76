// A figure's Share panel: its link, its frame, its picture, its data and the calls behind it.

import { moves, stateHash } from "../core/address.js";
import { API } from "../core/api.js";
import { div, fill, html } from "../core/dom.js";
import { copy, download } from "../core/saving.js";
import { jobs } from "../core/signals.js";
import { snapshot } from "../draw/snapshot.js";
import { button } from "./controls.js";

const FRAME_MARGIN = 60; // pixels round a framed figure, with its link back

/** Brings the text on offer up to date, for each figure. @type {Map<Figure, () => void>} */
const offers = new Map();
const refresh = () => offers.forEach((update) => void update());
moves.addEventListener("write", refresh);
jobs.addEventListener("settled", refresh);

/** @param {Figure} figure */
export function toggleSharing(figure) {
  const open = figure.region("sharing");
  figure.region("share").setAttribute("aria-expanded", String(!open));
  if (open) return open.remove();

  const result = div();
  const status = html("p", { role: "status" });
  const reveal = () => figure.region("sharing").scrollIntoView({ block: "nearest" });

  /** @param {string} what @param {() => string} write */
  const offer = (what, write) => {
    const box = html("textarea", { readonly: "", rows: 3, "aria-label": what }, write());
    fill(result, box);
    fill(status, copy(box.value) ? `${what} copied.` : `${what} is below, ready to copy.`);
    reveal();
    offers.set(figure, () => {
      if (!box.isConnected || box.value === write()) return;
      box.value = write();
      fill(status, "The figure has changed, and so has the text below. Copy it again.");
    });
  };

  const savePicture = async () => {
    const frame = /** @type {HTMLElement} */ (figure.querySelector("figure"));
    download(`${figure.id}.png`, await snapshot(frame));
  };
  const actions = div(
    "controls",
    button("Copy link", () => offer("The link", () => page() + stateHash(figure.id))),
    button("Open alone", () => window.open(alone(figure), "_blank", "noopener")),
    button("Embed", () => offer("The snippet", () => frameSnippet(figure))),
    button("Save picture", () => figure.attempt(savePicture)),
    button("Download data", () => download(`${figure.id}.json`, JSON.stringify(data(figure)))),
    button("Show curl", () => offer("The command", () => curl(figure))),
  );
  figure.region("tools").after(div("sharing", actions, status, result));
  reveal();
}

const page = () => location.origin + location.pathname;
/** @param {Figure} figure */
const alone = (figure) => `${page()}?figure=${figure.id}${stateHash().replace(/#$/, "")}`;
/** @param {Figure} figure @returns {Call[]} */
const calls = (figure) => figure.chain().flatMap((job) => job.calls);

/** @param {Figure} figure */
function frameSnippet(figure) {
  const title = figure.querySelector("figcaption b")?.textContent;
  const height = figure.offsetHeight - figure.region("sharing").offsetHeight + FRAME_MARGIN;
  const size = { width: "100%", height, style: "border: 0" };
  return html("iframe", { src: alone(figure), title, ...size }).outerHTML;
}

/** @param {Figure} figure */
function data(figure) {
  const summary = figure.region("summary").textContent;
  return { figure: figure.id, summary, data: figure.data, calls: calls(figure) };
}

/** @param {Figure} figure */
function curl(figure) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const streamed = figure.training ? [{ path: "trainings", body: figure.training }] : [];
  const commands = [...calls(figure), ...streamed].map(({ path, body }) => {
    const command = `curl ${quoted(new URL(path, API).href)}`;
    if (!body) return command;
    const json = JSON.stringify(body);
    const posted = `${command} -H 'Content-Type: application/json'`;
    // A shell limits the length of an argument, but not of what it pipes in.
    return json.length < 4000
      ? `${posted} -d ${quoted(json)}`
      : `${posted} -d @- <<'END'\n${json}\nEND`;
  });
  return (
    [...new Set(commands)].join("\n") || "# This figure does its own arithmetic and makes no call."
  );
}
