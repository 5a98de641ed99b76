// Any picture, with its vector, its name, its place on the sphere and its neighbours.

import { ask } from "../../core/api.js";
import { div, panel } from "../../core/dom.js";
import { flag } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { studied } from "../../state/current-network.js";
import { current, made, painted } from "../../state/picture.js";
import { button, choice, controls, toggle } from "../../ui/controls.js";
import { explorer, nearestWords } from "./parts/explorer.js";
import { picker } from "./parts/picker.js";
import { isMiss, pairs } from "./parts/shelf.js";
import { naming, vectorBars } from "./parts/vector-bars.js";

/** @param {Figure} figure */
export default function (figure) {
  const [trained, rings] = [flag("trained", true), flag("rings")];
  const space = explorer(figure, { trained, withheld: rings });
  const chart = vectorBars("The picture’s vector");

  /** @param {string} ruler */
  async function nextMiss(ruler) {
    const { study } = await studied({}, ask);
    const { nearest } = (ruler === "vector" && !trained.value ? study.untrained : study).rulers[
      ruler
    ];
    const misses = pairs(nearest)
      .filter((pair) => isMiss(study, pair))
      .map(([index]) => index);
    current.setting.set(misses.find((index) => index > Number(current.setting.value)) ?? misses[0]);
  }

  figure.show(
    div(
      "playground",
      source(figure),
      div(
        "",
        space.element,
        div("controls centred", toggle("Trained", trained), toggle("Include rings", rings)),
      ),
      div(
        "stack",
        panel("Its vector", chart),
        space.neighbours(),
        controls(
          button("Next pixel miss", () => figure.attempt(() => nextMiss("pixel_distance"))),
          button("Next vector miss", () => figure.attempt(() => nextMiss("vector"))),
        ),
      ),
    ),
  );

  figure.follow([space.found], async ([found], ask) => {
    const answer = await ask("vectors", {
      network: found.body.network,
      pictures: [found.chosen.picture],
      decimals: 4,
    });
    chart.showVector(answer.vectors[0]);
    figure.say(`The network names ${found.chosen.name} ${naming(answer)}. ${nearestWords(found)}`);
  });
}

/** Pick, make or paint. @param {Figure} figure */
function source(figure) {
  /** @type {Record<string, string>} */
  const names = { picked: "Pick", made: "Make", painted: "Paint" };
  const mode = new Signal(/** @type {"picked" | "made" | "painted"} */ ("picked"));
  let lastPicked = /** @type {Slot} */ (current.setting.initial);
  current.setting.watch((which) => {
    if (typeof which === "number") lastPicked = which;
    mode.set(typeof which === "number" ? "picked" : which);
  });
  const picked = picker(figure, current);
  const modes = choice("", mode, ["picked", "made", "painted"], (name) => names[name]);
  modes.ariaLabel = "Where the picture comes from";
  const element = div("stack source", modes, picked);

  /** @type {Record<"made" | "painted", HTMLElement> | undefined} */
  let tools;
  mode.watch((now) => current.setting.set(now === "picked" ? lastPicked : now));
  figure.follow([mode], async ([now]) => {
    // Fetched on first use, so that the page's first figure starts sooner.
    if (now !== "picked" && !tools) {
      const { painter, shapeSliders } = await import("./parts/makers.js");
      tools = { made: shapeSliders(made), painted: painter(painted) };
      element.append(tools.made, tools.painted);
    }
    for (const [name, tool] of Object.entries(tools ?? {})) tool.hidden = name !== now;
    picked.hidden = now === "painted";
  });
  return element;
}
