// The two wires that reach outside the diagram: from the pad, and on to the sphere.

import { svg } from "../../core/dom.js";
import { curve } from "../../draw/network/wires.js";

/**
 * @param {Element} whole What they are drawn over. @param {Element} pad @param {Element} diagram
 * @param {HTMLElement & { marked: Point }} [globe]
 */
export function beamsOf(whole, pad, diagram, globe) {
  const [picture, vector] = [".pixels", ".is-cells .units"].map((it) => diagram.querySelector(it));
  if (!picture || !vector) return null;
  const [frame, down] = [whole.getBoundingClientRect(), diagram.classList.contains("down")];
  /** A place on a part. @param {Element} part @param {number} along @param {number} across */
  const on = (part, along, across) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const [right, below] = down ? [across, along] : [along, across];
    return [x - frame.x + right * width, y - frame.y + below * height];
  };
  const fromPad = svg("path", { d: curve(on(pad, 1, 0.5), on(picture, 0, 0.5), down) });
  if (!globe?.marked) return fromPad;

  // A bar gathers the whole vector, and its line passes by the names without touching them.
  const [start, end, from] = [0, 1, 0.93].map((across) => on(vector, 1, across));
  const sideways = down ? 0 : 1;
  const past = on(diagram, 1, 0).with(sideways, from[sideways]);
  // It stops at the edge of the digit's picture.
  const to = on(globe, 0, 0).map(
    (corner, n) =>
      corner + Number(globe.marked?.[n]) - (n === sideways ? 0 : globe.clientWidth / 18),
  );
  const d = `M${start}L${end}M${from}L${past}${curve(past, to, down)}`;
  return [fromPad, svg("path", { d, class: "to-place" })];
}
