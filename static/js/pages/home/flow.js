// The whole site in one picture: a drawn digit flows through the convolutional reader, to its
// name and to its place on the sphere.

import { ask, send } from "../../core/api.js";
import { div, fill, html, svg } from "../../core/dom.js";
import { chance } from "../../core/numbers.js";
import { Signal } from "../../core/signals.js";
import { convnetDiagram } from "../../draw/network/convnet.js";
import { colourKey } from "../../draw/network/diagram.js";
import { layersOf, pictureLayer, SHOWN } from "../../draw/network/digit-reader.js";
import { digit, EMPTY, source } from "../../state/digit.js";
import { digitPad } from "../../state/digit-pad.js";
import { button, controls } from "../../ui/controls.js";
import { countBlocks } from "../../ui/pad/blocks.js";
import { prepare } from "../../ui/pad/prepare.js";
import { paintBeams } from "./beams.js";
import { isSample, offerSample, SAMPLE } from "./sample.js";

/** @typedef {import("../../draw/network/layers.js").Spot} Spot */
/** @typedef {ReturnType<typeof import("../../draw/pixels.js").pixels>} Pixels */

const NARROWEST = 1000; // as in home.css
// An answer may trail a moving pen by this many milliseconds, marked as waiting. Then it goes.
const PATIENCE = 500;
const HINT = "Press any square to see where its number came from.";

/** The same for as long as one drawing grows. */
const drawing = () =>
  "strokes" in source.value ? String(source.value.strokes[0]?.[0]) : source.value;

/** @param {Figure} figure */
export default function (figure) {
  const { board, clear, photo, note } = digitPad();
  const pointed = new Signal(/** @type {Spot?} */ (null));
  const diagram = convnetDiagram((spot) => pointed.set(spot), NARROWEST);
  const beams = svg("svg", { class: "beams", preserveAspectRatio: "none", "aria-hidden": true });
  const [verdict, ball, inset, neighbours] = [div("verdict"), div("ball"), div("inset"), html("p")];
  const [terms, sentence] = [div("arithmetic"), html("p", { role: "status" })];
  const about = `among ${figure.dataset.count} real digits · drag to turn`;
  const element = div(
    "journey",
    div("drawing", board, inset, verdict, controls(clear, photo), note),
    figure.region("problem"),
    div("guide", html("p", {}, HINT), colourKey("a match", "the opposite", "nothing found")),
    diagram,
    div("landing", heading("its place", about), ball, neighbours),
    div(
      "working",
      terms,
      sentence,
      button("Close", () => pointed.set(null)),
    ),
    beams,
  );
  terms.ariaHidden = verdict.ariaHidden = neighbours.ariaHidden = "true";
  inset.inert = true;
  figure.show(element);

  /** @type {number[]} */
  let counts = [];
  /** The newest answer, and what it answered. @type {{ read: Reading, drawing: unknown }?} */
  let answer = null;
  let [overdue, timer] = [false, 0];
  /** @type {ReturnType<typeof import("./landing.js").landing> | undefined} */
  let place;
  /** @type {ReturnType<typeof import("../../ui/explainer.js").explainer> | undefined} */
  let explain;
  /** @type {{ read: Reading, lit: boolean, where: string, layers: ReturnType<typeof layersOf> }?} */
  let drawn = null;
  /** The answer, if it is for exactly what is on the pad. */
  const exact = new Signal(/** @type {Reading?} */ (null));

  function show(byPen = false) {
    const isEmpty = "strokes" in source.value && !source.value.strokes.length;
    if (!answer) return announce(null, isEmpty, false);
    const { read } = answer;
    const ours = answer.drawing === drawing();
    const isExact = ours && String(read.counts) === String(counts);
    const lit = !isEmpty && ours && (isExact || !overdue);
    if (exact.value !== (lit && isExact ? read : null)) exact.set(lit && isExact ? read : null);
    const [wasBehind, behind] = [element.classList.contains("behind"), !isEmpty && !isExact];
    element.classList.toggle("behind", behind);
    figure.data = exact.value ?? { counts };

    // Between answers only the picture changes, and the pen need not wait for a new layout.
    if (byPen && wasBehind && behind && drawn?.read === read && drawn.lit === lit) {
      const picture = /** @type {Pixels} */ (diagram.querySelector(".is-picture .pixels"));
      picture.show(pictureLayer(counts).maps[0]);
      return;
    }
    if (drawn?.read !== read || drawn.lit !== lit) {
      const where = place?.show(lit ? (read.inside?.place ?? null) : null, read.point) ?? "";
      drawn = { read, lit, where, layers: layersOf(read, lit) };
      fill(neighbours, where);
    }
    const plain = [pictureLayer(counts), ...drawn.layers.slice(1)];
    const spot = exact.value && pointed.value;
    const opened = explain?.(plain, read, spot);
    diagram.show(opened?.layers ?? plain, spot);
    element.classList.toggle("pointing", Boolean(spot));
    fill(terms, opened?.drawing);
    const words = opened?.sentence ?? (spot ? "Fetching its weights…" : "");
    if (div("", words).textContent !== sentence.textContent) fill(sentence, words);

    announce(lit ? read : null, isEmpty, isExact, drawn.where);
    if (!place) drawBeams();
  }

  /** @param {Reading?} read @param {boolean} isEmpty @param {boolean} isExact */
  function announce(read, isEmpty, isExact, where = "") {
    const sure = read && `${chance(read.probabilities[read.digit])} sure`;
    verdict.style.setProperty("--colour", read && `var(--kind${read.digit})`);
    fill(
      verdict,
      html("span", {}, read ? "It reads" : isEmpty ? "Nothing to read" : "No answer yet"),
      html("b", {}, read?.digit ?? "?"),
      html("span", {}, read && (isExact ? sure : "so far")),
    );
    if (read && isExact) figure.say(`The reader says ${read.digit}, ${sure}. ${where}`);
    else figure.say(isEmpty ? EMPTY : "Waiting for the reader’s answer.");
  }

  const drawBeams = () => paintBeams(beams, board, diagram, place?.globe);
  new ResizeObserver(drawBeams).observe(element);

  function expectAnswer() {
    clearTimeout(timer);
    overdue = false;
    timer = setTimeout(() => {
      overdue = true;
      if (!exact.value) show();
    }, PATIENCE);
  }

  const onPad = new Signal(/** @type {{ counts: number[], drawing: unknown }=} */ (undefined));
  /** @param {number[]} next */
  function take(next) {
    if (exact.value) expectAnswer();
    counts = next;
    show(true);
    onPad.set({ counts, drawing: drawing() });
  }
  figure.follow([source], () => isSample() && take(countBlocks(prepare(SAMPLE))));
  const own = figure.follow([digit], ([current]) => isSample() || take(current.counts));
  // The sample stands in for the lessons' first digit, which is fetched only to clear a failure.
  own.wanted = () => figure.near && (!isSample() || Boolean(digit.failure));
  figure.follow([onPad], async ([asked], ask) => {
    const body = { counts: asked.counts, reader: "conv", inside: SHOWN, decimals: 3 };
    answer = { read: await ask("digits/read", body), drawing: asked.drawing };
    expectAnswer();
    show();
  });

  // The sphere and the arithmetic get ready while the first answer is on its way.
  figure.follow([], async () => {
    const supplied = send("../../digit-places").then((response) => response.arrayBuffer());
    const [{ landing }, bytes] = await Promise.all([import("./landing.js"), supplied]);
    place = landing(new Int8Array(bytes), () => diagram.classList.contains("down"));
    place.globe.addEventListener("painted", drawBeams);
    fill(ball, place.globe);
    fill(inset, place.inset);
    place.show(null, []);
    drawn = null;
    show();
  });
  figure.follow([], async () => {
    // The explainer will want these for the wires into the sample's name, and reports any failure.
    if (isSample()) ask("digits/neurons/scores/3").catch(() => {});
    explain = (await import("../../ui/explainer.js")).explainer(figure, exact, pointed, show);
  });

  pointed.watch(() => show());
  const letGo = () => pointed.value && pointed.set(null);
  diagram.onpointerleave = ({ pointerType }) => pointerType === "mouse" && letGo();
  diagram.addEventListener("focusout", ({ relatedTarget }) => {
    if (!diagram.contains(/** @type {Node} */ (relatedTarget))) letGo();
  });
  addEventListener(
    "click",
    ({ target }) => diagram.contains(/** @type {Node} */ (target)) || letGo(),
  );
  diagram.onkeydown = ({ key }) => key === "Escape" && letGo();

  source.watch(() => {
    letGo();
    // A supplied digit has to be fetched, and until then the last one's numbers must not stand.
    if ("strokes" in source.value) return;
    counts = counts.map(() => 0);
    show();
  });
  offerSample(board);
}

/** @param {string} title @param {string} [note] */
const heading = (title, note) => div("heading", html("b", {}, title), html("span", {}, note));
