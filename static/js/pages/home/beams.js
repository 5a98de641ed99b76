// The two wires that reach outside the diagram: from the pad, and on to the sphere.

import { fill, svg } from "../../core/dom.js";
import { curve } from "../../draw/network/wires.js";

/**
 * @param {Element} drawing @param {Element} pad @param {Element} diagram
 * @param {HTMLElement & { marked: Point }} [globe]
 */
export function paintBeams(drawing, pad, diagram, globe) {
  const [picture, vector] = [".pixels", ".is-cells .units"].map((it) => diagram.querySelector(it));
  if (!picture || !vector) return;
  const [frame, down] = [drawing.getBoundingClientRect(), diagram.classList.contains("down")];
  drawing.setAttribute("viewBox", `0 0 ${frame.width} ${frame.height}`);
  /** A place on a part. @param {Element} part @param {number} along @param {number} across */
  const on = (part, along, across) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const [right, below] = down ? [across, along] : [along, across];
    return [x - frame.x + right * width, y - frame.y + below * height];
  };
  const fromPad = svg("path", { d: curve(on(pad, 1, 0.5), on(picture, 0, 0.5), down) });
  fill(drawing, fromPad);
  if (!globe?.marked || !globe.clientWidth) return;

  // A bar gathers the whole vector, and its line passes by the names without touching them.
  const [start, end, from] = [0, 1, 0.93].map((across) => on(vector, 1, across));
  const sideways = down ? 0 : 1;
  const past = on(diagram, 1, 0).with(sideways, from[sideways]);
  // It stops at the edge of the digit's picture.
  const [x, y] = globe.marked.map((pixels) => pixels / globe.clientWidth);
  const to = on(globe, (down ? y : x) - 1 / 22, down ? x : y);
  const d = `M${start}L${end}M${from}L${past}${curve(past, to, down)}`;
  drawing.append(svg("path", { d, class: "to-place" }));
}
