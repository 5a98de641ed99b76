// The same digits on a sphere and on a flat map, with how many true neighbours each keeps.

import { div, fill, html, panel } from "../../core/dom.js";
import { percent } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { flatMap, MOST_ZOOM, WHOLE_MAP } from "../../draw/flat-map.js";
import { kindStyles } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { button, controls } from "../../ui/controls.js";

const DIGITS = 1797;

/** @param {Figure} figure */
export default function (figure) {
  const chosen = number("two-views", 1457, 0, DIGITS - 1);
  const camera = numbers(
    "two-views-map",
    WHOLE_MAP,
    -1,
    MOST_ZOOM,
    (at) => at.length === 3 && at[2] >= 1,
  );
  const choose = (/** @type {number} */ n) => chosen.set(n);
  const globe = sphere("The digits on a sphere", view("two-views-view"), choose);
  const map = flatMap("The digits on a flat map", camera, choose);
  const [left, right] = [html("span"), html("span")];
  figure.show(
    div(
      "columns two-views",
      panel(["Sphere (PCA) ", left], globe),
      panel(["Map (t-SNE) ", right], map),
    ),
    controls(
      button("Another digit", () => choose((chosen.value + 101) % DIGITS)),
      button("Zoom the map", () => {
        const at = digits.value?.map[chosen.value];
        camera.set(camera.value[2] > 1 || !at ? WHOLE_MAP : [...at, 6]);
      }),
    ),
  );

  const digits = figure.follow([], async (_, ask) => {
    const answer = await ask("digits/views");
    const kinds = kindStyles([..."0123456789"]);
    return { ...answer, styles: answer.labels.map((label) => kinds[label]) };
  });
  figure.follow([digits, chosen], ([{ styles, ...known }, n]) => {
    const links = known.neighbours[n];
    globe.show({ points: known.sphere, styles, chosen: known.sphere[n], links });
    map.show({ points: known.map, styles, chosen: n, links });
    fill(left, `keeps ${percent(known.sphere_keeps, 0)} of true neighbours`);
    fill(right, `keeps ${percent(known.map_keeps, 0)} of true neighbours`);
    figure.data = known;
    const [onSphere, onMap] = [known.sphere, known.map].map((points) => kept(points, n, links));
    figure.say(
      `Of this ${known.labels[n]}’s ${links.length} true neighbours, `,
      html("b", {}, `${onSphere} on the sphere`),
      " and ",
      html("b", {}, `${onMap} on the map`),
      ` are among its ${links.length} closest dots.`,
    );
  });
}

/** @param {number[][]} points @param {number} own @param {number[]} neighbours */
function kept(points, own, neighbours) {
  const away = points.map((point) => Math.hypot(...point.map((at, k) => at - points[own][k])));
  const closest = [...away.keys()].filter((n) => n !== own).sort((a, b) => away[a] - away[b]);
  return closest.slice(0, neighbours.length).filter((n) => neighbours.includes(n)).length;
}
