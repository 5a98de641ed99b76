// The network, layer by layer. Any cell shows the patch and the sum that made it.

import { div, fill, html, panel } from "../../core/dom.js";
import { fixed, reach, whole } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { grid } from "../../draw/grid.js";
import { pixels } from "../../draw/pixels.js";
import { current } from "../../state/picture.js";
import { button } from "../../ui/controls.js";
import { picker } from "./parts/picker.js";
import { networkSteps, total } from "./parts/steps.js";

/** @param {Figure} figure */
export default function (figure) {
  const opened = numbers(
    "map",
    [0, 0],
    0,
    7,
    (list) => list.length === 2 && list[0] < 6 && list.every(Number.isInteger),
  );
  const cell = number("map-cell", 103, 0, 255);
  const [maps, terms] = [div("maps"), div("terms")];
  const [title, sourceTitle, termsTitle] = [html("span"), html("span"), html("span")];
  const [source, large] = [
    grid("What the chosen map reads"),
    grid("The chosen map", { cursor: cell }),
  ];
  figure.show(
    div("beside slim", picker(figure, current), maps),
    div(
      "columns",
      div("two", panel(sourceTitle, source), panel(title, large)),
      panel(termsTitle, terms),
    ),
  );

  const traced = figure.follow([current.chosen], async ([{ picture }], ask) => {
    const body = { pictures: [picture], decimals: 4 };
    const [rows, found, vector, scores, file] = await Promise.all([
      ask("pictures", body),
      ask("feature-maps", body),
      ask("vectors", body),
      ask("vectors", { ...body, layer: "scores" }),
      ask("network", { decimals: 5 }),
    ]);
    const input = rows.pictures[0].flat();
    return {
      input,
      kinds: file.kinds,
      steps: networkSteps(input, found, vector.vectors[0], scores.vectors[0], file.weights),
    };
  });

  figure.follow([traced, opened], ([{ steps }, [openStep, openMap]]) => {
    const groups = steps.map(({ name, shape, learned, maps: all }, step) => {
      const buttons = all.map((values, map) =>
        button(pixels().show(values, reach(all.flat())), () => opened.set([step, map]), {
          class: "thumbnail",
          "aria-label": `${name}, map ${map + 1}`,
          "aria-pressed": step === openStep && map === openMap,
          "data-key": `map${step}-${map}`,
        }),
      );
      return panel(
        [html("b", {}, name), `: ${shape}`, learned > 0 && ` · ${whole(learned)} learned`],
        div("thumbnails", buttons),
      );
    });
    fill(maps, groups);
  });

  figure.follow([traced, opened, cell], ([{ input, kinds, steps }, [at, wanted], pointed]) => {
    const step = steps[at];
    const map = Math.min(wanted, step.maps.length - 1);
    if (pointed >= step.maps[map].length) return cell.set(Math.floor(step.maps[map].length * 0.4));
    const [working, value] = [step.working(map, pointed), step.maps[map][pointed]];
    const isPooling = working.bias === undefined;
    const before = at ? steps[at - 1].maps : [input];
    const limit = at ? reach(before.flat()) : undefined;
    source.show(before[isPooling ? map : 0], { limit, boxes: working.box ? [working.box] : [] });
    large.show(step.maps[map], { limit: reach(step.maps.flat()), text: at === 5 ? kinds : [] });
    fill(
      sourceTitle,
      isPooling || before.length === 1
        ? "It reads this"
        : `It reads all ${before.length}; the first:`,
    );
    fill(
      title,
      step.maps.length > 1 ? `Map ${map + 1}: point at a cell` : `${step.name}: point at one`,
    );

    fill(termsTitle, isPooling ? "The four cells" : at < 4 ? "Patch × filter" : "Inputs × weights");
    const weightLimit = reach(working.terms.flatMap(([, weights]) => weights ?? []));
    terms.style.setProperty(
      "--side",
      working.terms.length > 4 ? "2.6rem" : working.terms.length > 1 ? "4.4rem" : "9rem",
    );
    const few = working.terms.length <= 4;
    fill(
      terms,
      working.terms.map(([inputs, weights]) =>
        div(
          "",
          numbered("Inputs", inputs, limit, few),
          weights && ["×", numbered("Weights", weights, weightLimit, few)],
        ),
      ),
    );
    const sum = `The products total ${fixed(total(working), 3)}, and the bias is ${fixed(working.bias, 3)}`;
    if (isPooling)
      figure.say(`The largest of these four, or zero if that is larger, is ${fixed(value, 3)}.`);
    else if (step.name === "Vector")
      figure.say(`${sum}. The tanh of their sum is coordinate ${pointed + 1}: ${fixed(value, 3)}.`);
    else figure.say(`${sum}, which makes ${fixed(value, 3)}.`);
  });
}

/**
 * @param {string} label
 * @param {number[]} values
 * @param {number | undefined} limit
 * @param {boolean} written
 */
function numbered(label, values, limit, written) {
  const made = grid(label);
  made.show(values, {
    limit: limit && 1.3 * limit,
    text: written ? values.map((value) => fixed(value, 2)) : [],
  });
  return made;
}
