// The neighbour test, one picture at a time: is the nearest by pixels the same kind?

import { div, fill } from "../../core/dom.js";
import { fixed, range } from "../../core/numbers.js";
import { wired } from "../../draw/wired.js";
import { kindOf, measured } from "../../state/current-network.js";
import { current } from "../../state/picture.js";
import { button, controls } from "../../ui/controls.js";
import { labelled, verdict } from "./parts/layout.js";
import { link } from "./parts/links.js";
import { picker } from "./parts/picker.js";
import { called, kindTag, missesOf, stepThrough, tiles } from "./parts/pictures.js";

/** @param {Figure} figure */
export default function (figure) {
  const [picture, first, rest] = [picker(figure, current), div(), div("runners-up")];
  const [own, result] = [div("centred"), div("centred answer")];
  const flow = wired(
    div(
      "neighbour-test",
      labelled("a picture", picture, own),
      labelled("its nearest by pixels", first, result),
      labelled("further away", rest),
    ),
  );
  /** @param {(study: Study) => number[]} among */
  const step = (among) => () => measured.value && stepThrough(among(measured.value.study));
  const misses = (/** @type {Study} */ study) =>
    missesOf(study, study.rulers.pixel_distance).map(([index]) => index);
  figure.show(
    flow,
    controls(
      button(
        "Next picture",
        step(({ count }) => range(count)),
        { class: "primary" },
      ),
      button("Next miss", step(misses)),
    ),
  );

  figure.follow([measured, current.chosen], async ([about, chosen], ask) => {
    const near = await ask("neighbours", { pictures: [chosen.picture], decimals: 4 });
    const [[indices], [distances]] = [near.by_pixels, near.distances];
    const caption = (/** @type {number} */ n) => [
      n > 0 && div("", near.pixel_labels[0][n]),
      `${fixed(distances[n], 2)} away`,
    ];
    const [best, ...others] = await tiles(about, indices, { caption });
    const kind = kindOf(about, indices[0]);
    const hit = kind === chosen.kind;
    fill(first, best);
    fill(rest, others);
    fill(own, chosen.kind ? kindTag(about, chosen.kind) : chosen.name);
    fill(result, chosen.kind ? verdict(hit, hit ? "a hit" : "a miss") : kindTag(about, kind));
    const colour = chosen.kind ? (hit ? "good" : "bad") : "edge";
    flow.connect(link(picture, best.children[0], { colour, width: 3 }));
    figure.data = { picture: chosen.name, indices, kinds: near.pixel_labels[0], distances };
    const outcome = hit ? ": a hit" : ": a miss";
    figure.say(`The nearest to ${called(chosen)} is a ${kind}${chosen.kind ? outcome : ""}.`);
  });
}
