// Two vectors as arrows. Any two lie in one flat plane, so the angle drawn is the true one.

import { degreesOf } from "../../../core/angles.js";
import { div, fill, svg } from "../../../core/dom.js";
import { fixed } from "../../../core/numbers.js";
import { pixels } from "../../../draw/pixels.js";

const [RADIUS, MARGIN, PICTURE] = [100, 62, 46];

/** @param {number} degrees Clockwise from straight up. @param {number} radius */
const polar = (degrees, radius) =>
  [Math.sin, (/** @type {number} */ turn) => -Math.cos(turn)].map(
    (part) => radius * part((degrees * Math.PI) / 180),
  );

/** Half a dial, or a `whole` one for arrows that go all the way round. */
export function protractor({ whole = false } = {}) {
  const half = RADIUS + MARGIN;
  const height = whole ? 2 * half : half + 28;
  const viewBox = `${-half} ${-half} ${2 * half} ${height}`;
  const drawing = svg("svg", { viewBox, role: "img" });
  const tips = [pixels(), pixels()];
  const element = div("protractor answer", drawing, tips);

  /** @param {number[][]} pictures @param {number} cosine */
  function show(pictures, cosine, turned = 0) {
    const angle = degreesOf(cosine);
    const headings = [turned - angle / 2, turned + angle / 2];
    const [from, to] = headings.map((heading) => polar(heading, 0.45 * RADIUS));
    const foot = whole ? `A1 1 0 0 1 ${-RADIUS} 0` : "z";
    const dial = `M${-RADIUS} 0A1 1 0 0 1 ${RADIUS} 0${foot}`;
    const [x, y] = polar(turned + 180, 17);
    drawing.setAttribute("aria-label", `Two arrows, ${fixed(angle, 0)} degrees apart`);
    fill(
      drawing,
      svg("path", { class: "face", d: dial }),
      whole && svg("path", { class: "face", d: `M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}` }),
      svg("path", { class: "wedge", d: `M0 0L${from}A45 45 0 0 1 ${to}z` }),
      headings.map((heading) =>
        svg("path", {
          class: "arrow",
          d: `M0 0V${-RADIUS}m-6 10l6-10l6 10`,
          transform: `rotate(${heading})`,
        }),
      ),
      svg("text", { x, y }, `${fixed(angle, 0)}°`),
    );
    // When the arrows close up, their pictures stay side by side.
    const apart = Math.max(angle / 2, 13);
    tips.forEach((tip, n) => {
      const [left, top] = polar(turned + (n ? apart : -apart), RADIUS + 36);
      tip.show(pictures[n]);
      tip.style.left = `${(50 * (left + half)) / half}%`;
      tip.style.top = `${(100 * (top + half)) / height}%`;
      tip.style.width = `${(50 * PICTURE) / half}%`;
    });
  }
  return Object.assign(element, { show });
}
