// One dot picks its partner: cosines, divided by the temperature, through a softmax.

import { div, fill, html } from "../../core/dom.js";
import { argmax, fixed, range, roughly } from "../../core/numbers.js";
import { number, numbers } from "../../core/settings.js";
import { pixels } from "../../draw/pixels.js";
import { bar } from "../../ui/bars.js";
import { controls, slider } from "../../ui/controls.js";
import { chord, GROUPS, KINDS, NAMES, ring, ringPictures } from "./parts/ring.js";

/** @param {Figure} figure */
export default function (figure) {
  const angles = numbers("pick-angles", [90, 30, 130, 200, 330, 265], 0, 360);
  const chosen = number("picker", 0, 0, GROUPS.length - 1);
  const temperature = number("temperature", 0.3, 0.05, 2, 0.05);
  const circle = ring((moved, dot) => {
    chosen.set(dot);
    angles.set(moved);
  });
  const list = div("picks inline answer");
  figure.show(controls(slider("Temperature", temperature)), div("beside", circle, list));

  figure.follow([angles, chosen], ([all, dot]) => circle.show(all, dot));
  const picks = figure.follow([angles, temperature], async ([all, heat], ask) => {
    const body = { angles: all, groups: GROUPS, temperature: heat };
    return (await ask("nearness/dots", body)).steps[0];
  });
  figure.follow([picks, chosen, ringPictures], ([now, dot, pictures]) => {
    const [cosines, shares, partner] = [now.cosines[dot], now.shares[dot], dot ^ 1];
    const others = range(GROUPS.length).filter((n) => n !== dot);
    circle.mark(
      others.map((n) =>
        chord(now.angles[dot], now.angles[n], {
          class: n === partner ? "pulls" : "pushes",
          "stroke-width": 0.15 + 2.6 * shares[n],
        }),
      ),
    );
    const rows = others
      .sort((a, b) => cosines[b] - cosines[a])
      .map((n) => [
        html(
          "div",
          { style: `--colour: var(--kind${GROUPS[n]})` },
          pixels(NAMES[n]).show(pictures[n]),
        ),
        n === partner ? html("b", { class: "partner" }, "partner") : html("span", {}, "rival"),
        html("span", {}, fixed(cosines[n], 2)),
        bar({
          share: shares[n],
          value: roughly(shares[n]),
          colour: n === partner ? "good" : "bad",
        }),
      ]);
    const heads = ["", "", "cosine", "chance of being picked"];
    fill(
      list,
      heads.map((head) => div("title", head)),
      rows,
    );
    const loss = -Math.log(shares[partner]);
    figure.data = { cosines, shares, loss };
    figure.say(
      `The chance that this ${KINDS[GROUPS[dot]]} picks its partner is ${roughly(shares[partner])}, so its loss is ${fixed(loss, 2)}. A sure pick would make it 0.`,
      argmax(shares) !== partner && ` A ${KINDS[GROUPS[argmax(shares)]]} is nearer.`,
    );
  });
}
