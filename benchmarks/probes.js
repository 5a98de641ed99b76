// Measurements that have to be taken inside the page.

const frame = () => new Promise(requestAnimationFrame);

/** A pointer event at step `n` of an endless loop within the element. */
function point(element, type, n) {
  const box = element.getBoundingClientRect();
  const clientX = box.left + box.width * (0.5 + 0.4 * Math.sin(n / 7));
  const clientY = box.top + box.height * (0.5 + 0.4 * Math.cos(n / 11));
  element.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 9, bubbles: true }));
}

/** Milliseconds from each move until the bars in the page have been redrawn. */
export async function moveToBars(moves) {
  const [pad, bars] = ["#pad .pad", "#pad .ten-bars"].map((part) => document.querySelector(part));
  const waits = [];
  let redrawn;
  new MutationObserver(() => redrawn()).observe(bars, { childList: true, subtree: true });
  for (let n = 0; n < moves; n++) {
    await frame();
    const start = performance.now();
    await new Promise((resolve) => {
      redrawn = resolve;
      point(pad, n ? "pointermove" : "pointerdown", n);
    });
    waits.push(performance.now() - start);
  }
  return waits;
}

/** Frames a second while the pen moves at every frame. */
export async function drawing(moves) {
  const [pad, start] = [document.querySelector("#pad .pad"), performance.now()];
  for (let n = 0; n < moves; n++) {
    point(pad, n ? "pointermove" : "pointerdown", n);
    await frame();
  }
  return [(1000 * moves) / (performance.now() - start)];
}

/** Draws without waiting: the worst delay of the ink, the wait at the end, and the most requests. */
export async function scribble(moves) {
  const [pad, figure] = ["#pad .pad", "#pad"].map((part) => document.querySelector(part));
  const pen = pad.firstChild.getContext("2d");
  const [stroke, fetched] = [pen.stroke.bind(pen), window.fetch];
  let [worst, flying, most] = [0, 0, 0];
  window.fetch = (...given) => {
    most = Math.max(most, ++flying);
    return fetched(...given).finally(() => flying--);
  };
  for (let n = 0; n < moves; n++) {
    const start = performance.now();
    await new Promise((resolve) => {
      pen.stroke = () => resolve(stroke());
      point(pad, n ? "pointermove" : "pointerdown", n);
    });
    worst = Math.max(worst, performance.now() - start);
  }
  point(pad, "pointerup", moves);
  const released = performance.now();
  do await frame();
  while (flying || figure.dataset.state !== "ready");
  return [worst, performance.now() - released, most];
}

/** Frames a second while the site's own sphere is dragged round. */
export async function turning(count, thumbnails) {
  const scripts = new URL(".", document.querySelector("[src$='page.js']").src);
  const [{ sphere }, { view }, { kindStyles }] = await Promise.all(
    ["sphere", "turning", "kinds"].map((name) => import(`${scripts}draw/${name}.js`)),
  );
  const globe = sphere("A benchmark", view(`view${count}${thumbnails}`));
  document.querySelector("main").replaceChildren(globe);
  const list = (length, make) => Array.from({ length }, (_, n) => make(n));
  const kinds = kindStyles(list(10, String));
  const points = list(count, () => list(3, () => Math.random() - 0.5));
  globe.show({
    points: points.map((at) => at.map((value) => value / Math.hypot(...at))),
    styles: list(count, (n) => kinds[n % 10]),
    thumbnails: new Map(list(thumbnails ? 300 : 0, (n) => [n, list(256, Math.random)])),
  });
  point(globe, "pointerdown", 0);
  let start = 0;
  for (let n = 1; n <= 330; n++) {
    point(globe, "pointermove", n);
    await frame();
    if (n === 30) start = performance.now();
  }
  point(globe, "pointerup", 0);
  return [300_000 / (performance.now() - start)];
}
