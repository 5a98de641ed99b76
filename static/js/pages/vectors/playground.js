// Any picture, with its vector, its place on the sphere and its neighbours.

import { ask } from "../../core/api.js";
import { div, fill } from "../../core/dom.js";
import { flag } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { wired } from "../../draw/wired.js";
import { studied } from "../../state/current-network.js";
import { current, made, painted } from "../../state/picture.js";
import { button, choice, controls, toggle } from "../../ui/controls.js";
import { details, labelled } from "./parts/layout.js";
import { fan, link } from "./parts/links.js";
import { nearestWords, neighbourSphere, sphereData } from "./parts/neighbour-sphere.js";
import { picker } from "./parts/picker.js";
import { missesOf, stepThrough } from "./parts/pictures.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

const TITLES = { picked: "a picture", made: "drag your shape", painted: "paint here" };

/** @param {Figure} figure */
export default function (figure) {
  const [trained, rings] = [flag("trained", true), flag("rings")];
  const space = neighbourSphere(figure, { trained, withheld: rings, pictured: true, eager: true });
  const [chart, nearest] = [vectorBars("The picture’s vector", "column"), space.strip("vector")];
  const { modes, title, picture, tools, fine } = source(figure);

  /** @param {string} ruler */
  async function nextMiss(ruler) {
    const { study } = await studied({}, ask);
    const { rulers } = ruler === "vector" && !trained.value ? study.untrained : study;
    stepThrough(missesOf(study, rulers[ruler]).map(([index]) => index));
  }

  const flow = wired(
    div(
      "playground",
      labelled(title, picture),
      labelled("the network’s 16 numbers", chart),
      labelled("its place among the others", space.element),
      labelled("its nearest", nearest),
      div("stack source", modes, tools),
    ),
  );
  // The wires meet at a point beside the sphere, and one goes on to wherever the picture lies.
  const [junction, spot] = [div("junction"), div("spot")];
  space.globe.append(junction, spot);
  space.globe.addEventListener("painted", () => {
    const [x, y] = space.globe.marked ?? [0, 0];
    spot.style.translate = `${x}px ${y}px`;
    flow.draw();
  });
  const byPixels = labelled("nearest by pixels");
  const more = details(
    "More to try",
    fine,
    controls(
      toggle("Trained", trained),
      toggle("Include rings", rings),
      button("Next pixel miss", () => figure.attempt(() => nextMiss("pixel_distance"))),
      button("Next vector miss", () => figure.attempt(() => nextMiss("vector"))),
    ),
    byPixels,
  );
  more.addEventListener("toggle", () => byPixels.append(space.strip("pixels")), { once: true });
  figure.show(flow, more);

  figure.follow([space.found], async ([found], ask) => {
    const answer = await ask("vectors", {
      network: found.body.network,
      pictures: [found.chosen.picture],
      decimals: 4,
    });
    chart.show(answer.vectors[0]);
    flow.connect(
      fan([picture], chart.bars()),
      fan(chart.bars(), [junction]),
      link(junction, spot, { colour: "focus", width: 1.5 }),
    );
    figure.data = { ...answer, ...sphereData(found) };
    const who = trained.value ? "The network" : "The untrained network";
    figure.say(`${who} says ${naming(answer)}. ${nearestWords(found)}`);
  });
}

/** Pick, make or paint. @param {Figure} figure */
function source(figure) {
  /** @type {Record<string, string>} */
  const names = { picked: "Examples", made: "Move a shape", painted: "Paint" };
  const mode = new Signal(/** @type {"picked" | "made" | "painted"} */ ("picked"));
  let lastPicked = /** @type {Slot} */ (current.setting.initial);
  current.setting.watch((which) => {
    if (typeof which === "number") lastPicked = which;
    mode.set(typeof which === "number" ? "picked" : which);
  });
  mode.watch((now) => current.setting.set(now === "picked" ? lastPicked : now));
  const modes = choice("", mode, ["picked", "made", "painted"], (name) => names[name]);
  modes.ariaLabel = "Where the picture comes from";

  const title = div();
  mode.watch((now) => fill(title, TITLES[now]));
  const picked = picker(figure, current);
  const [picture, tools, fine] = [div("", picked), div("stack"), div()];
  /** Each mode's parts. @type {Record<string, HTMLElement[]>} */
  const parts = { picked: [picked] };
  figure.follow([mode], async ([now]) => {
    // Fetched on first use, so that the page's first figure starts sooner.
    if (!parts[now]) {
      const { movableShape, painter, shapeKinds, shapeSliders } = await import("./parts/makers.js");
      const [shape, paint] = [movableShape(made), painter(painted)];
      figure.follow([current.chosen], ([{ pixels }]) => shape.show(pixels));
      const main = div("stack", shapeKinds(made), shapeSliders(made, ["size"]));
      const rest = shapeSliders(made, ["column", "row", "background", "lift", "noise"]);
      Object.assign(parts, { made: [shape, main, rest], painted: [paint.board, paint.tools] });
      picture.append(shape, paint.board);
      tools.append(main, paint.tools);
      fine.append(rest);
    }
    for (const [name, own] of Object.entries(parts))
      for (const part of own) part.hidden = name !== now;
  });
  return { modes, title, picture, tools, fine };
}
