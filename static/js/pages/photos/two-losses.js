// The same network from the same start, trained to name and trained for nearness.

import { div, fill, panel } from "../../core/dom.js";
import { counted } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { legend } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { toggle } from "../../ui/controls.js";
import { namedGauge } from "./parts/gauge.js";
import { replay } from "./parts/replay.js";
import { COUNT, KINDS, placed, RINGS, recipesOf, STYLES, styles } from "./parts/shapes.js";

const TITLES = ["Trained to name", "Trained for nearness"];
const WIDEST = 120; // degrees

/** @param {Real} cosine */
const degrees = (cosine) => Math.round((Math.acos(Math.min(cosine ?? 1, 1)) * 180) / Math.PI);

/** @param {Figure} figure */
export default function (figure) {
  const [frame, rings] = [number("losses-step", 20, 0, 20), flag("rings")];
  const request = new Signal({ networks: recipesOf(figure) });
  const { now, playback } = replay(figure, "nearness/train", request, frame);
  const angles = view("losses-view", [0.9, -0.3]);
  const globes = TITLES.map((title) => sphere(title, angles));
  const [scores, key] = [TITLES.map(() => div("scores answer")), div()];
  playback.append(toggle("Add the rings", rings));
  const sides = TITLES.map((title, n) => panel(title, globes[n], scores[n]));
  figure.show(playback, div("two side-by-side", sides), key);

  figure.follow([now, rings], ([{ line }, withRings]) => {
    line.networks.forEach(({ points, gathered }, n) => {
      const { own_kind: own, withheld, within, across } = gathered;
      const labels = globes[n].clientWidth > 260; // on a phone they would hide the dots
      globes[n].show({ points: placed(points, COUNT + (withRings ? RINGS : 0)), styles, labels });
      fill(
        scores[n],
        namedGauge("angle within a kind", degrees(within) / WIDEST, `${degrees(within)}°`, "good"),
        namedGauge("angle between kinds", degrees(across) / WIDEST, `${degrees(across)}°`, "bad"),
        withRings
          ? namedGauge("rings find a ring", withheld / RINGS, `${withheld} of ${RINGS}`, "kind4")
          : namedGauge("find their own kind", own / COUNT, `${own} of ${COUNT}`, "accent"),
      );
    });
    fill(key, legend(KINDS.slice(0, withRings ? 5 : 4), STYLES));
    const [named, near] = line.networks.map(({ gathered }) => gathered);
    figure.data = line;
    if (!line.epoch) return figure.say("Both start from the same random weights.");
    figure.say(
      `After ${counted(line.epoch, "epoch")}, `,
      withRings
        ? `${named.withheld} rings find a ring in the naming network, and ${near.withheld} in the other.`
        : `naming has the kinds ${degrees(named.across)}° apart, and nearness ${degrees(near.across)}°. Within a kind it is ${degrees(named.within)}° against ${degrees(near.within)}°.`,
    );
  });
}
