// The same network from the same start, trained to name and trained for nearness.

import { degreesOf } from "../../core/angles.js";
import { div, fill, panel } from "../../core/dom.js";
import { counted } from "../../core/numbers.js";
import { flag, number } from "../../core/settings.js";
import { Signal } from "../../core/signals.js";
import { pointsOf } from "../../core/stream.js";
import { legend, SHAPES } from "../../draw/kinds.js";
import { sphere } from "../../draw/sphere.js";
import { view } from "../../draw/turning.js";
import { barList } from "../../ui/bars.js";
import { toggle } from "../../ui/controls.js";
import { replay } from "./parts/replay.js";
import { COUNT, RINGS, recipesOf, STYLES, styles, TAUGHT } from "./parts/shapes.js";

const TITLES = ["Trained to name", "Trained for nearness"];
const WIDEST = 120; // degrees

/** @param {Real} cosine */
const degrees = (cosine) => Math.round(degreesOf(cosine ?? 1));

/** @param {Figure} figure */
export default function (figure) {
  const [frame, rings] = [number("losses-step", 20, 0, 20), flag("rings")];
  const request = new Signal({ networks: recipesOf(figure) });
  const { now, playback } = replay(figure, "nearness/train", request, frame);
  const angles = view("losses-view", [0.45, -0.9]);
  const globes = TITLES.map((title) => sphere(title, angles));
  const [scores, key] = [TITLES.map(() => barList("scores")), div()];

  const sides = TITLES.map((title, n) => panel(title, globes[n], scores[n]));
  figure.show(playback(6, toggle("Add the rings", rings)), div("two side-by-side", sides), key);

  figure.follow([now, rings], ([{ line }, withRings]) => {
    line.networks.forEach(({ points, gathered }, n) => {
      const { own_kind: own, withheld, within, across } = gathered;
      const labels = globes[n].clientWidth > 260; // on a phone they would hide the dots
      globes[n].show({
        points: pointsOf({ points }).slice(0, COUNT + (withRings ? RINGS : 0)),
        styles,
        labels,
      });
      /** @param {string} label @param {Real} cosine @param {string} colour */
      const angle = (label, cosine, colour) => ({
        label,
        share: degrees(cosine) / WIDEST,
        value: `${degrees(cosine)}°`,
        colour,
      });
      const [found, count] = withRings ? [withheld, RINGS] : [own, COUNT];
      scores[n].show([
        angle("angle within a kind", within, "good"),
        angle("angle between kinds", across, "bad"),
        {
          label: withRings ? "rings find a ring" : "find their own kind",
          share: found / count,
          value: `${found} of ${count}`,
          colour: withRings ? "kind4" : "accent",
        },
      ]);
    });
    fill(key, legend(withRings ? SHAPES : TAUGHT, STYLES));
    const [named, near] = line.networks.map(({ gathered }) => gathered);
    figure.data = line;
    if (!line.epoch) return figure.say("Both start from the same random weights.");
    figure.say(
      `After ${counted(line.epoch, "epoch")}, `,
      withRings
        ? `${counted(named.withheld, "ring")} ${named.withheld === 1 ? "finds" : "find"} a ring in the naming network, and ${near.withheld} in the other.`
        : `the kinds are ${degrees(named.across)}° apart when trained to name, and ${degrees(near.across)}° when trained for nearness. Within a kind it is ${degrees(named.within)}° against ${degrees(near.within)}°.`,
    );
  });
}
