// The game that the network plays: given one view of a picture, pick out its other view.

import { div, fill } from "../../core/dom.js";
import { range } from "../../core/numbers.js";
import { random, shuffled } from "../../core/random.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { LIT, wire } from "../../draw/wire.js";
import { button, controls } from "../../ui/controls.js";
import { thumbnail } from "../../ui/thumbnails.js";
import { changes } from "./parts/changes.js";

const [BATCH, ROUNDS, NOBODY] = [8, 30, -1];

/** @param {Figure} figure */
export default function (figure) {
  const round = number("view-round", 13, 0, ROUNDS - 1);
  const picked = number("view-pick", NOBODY, NOBODY, BATCH - 1);
  const { chosen, switches } = changes(figure, ["shift", "relight"]);
  const [original, first, batch] = [pixels("The picture"), pixels("One view"), div("batch answer")];
  const diagram = flow(
    "find-view",
    step("a picture", original),
    step("one view of it", first),
    step("which is its other view?", batch),
  );
  const another = button("Another picture", () => {
    picked.set(NOBODY);
    round.set((round.value + 1) % ROUNDS);
  });
  figure.show(controls("Views differ in", switches, another), diagram);

  const views = figure.follow([round, chosen], async ([seed, changed], ask) => {
    // Each round starts one picture further into its batch, so that the kinds take turns.
    const pictures = range(BATCH).map((n) => `training/${BATCH * seed + ((n + seed) % BATCH)}`);
    const [made, own] = await Promise.all([
      ask("nearness/views", { pictures, ...changed, seed, decimals: 2 }),
      ask("pictures", { pictures: pictures.slice(0, 1), decimals: 2 }),
    ]);
    return { ...made, own: own.pictures[0], order: shuffled(range(BATCH), random(seed)), changed };
  });
  figure.follow([views, picked], ([{ own, first: firsts, second, order, changed }, pick]) => {
    original.show(own.flat());
    first.show(firsts[0].flat());
    const partner = order.indexOf(0);
    const options = order.map((n, place) => {
      const mark = place === pick ? (n ? "rival" : "partner") : "";
      const label = `View ${place + 1}`;
      const choose = () => picked.set(place);
      const option = thumbnail(second[n].flat(), label, div(mark, mark), choose, `view${place}`);
      option.ariaPressed = String(place === pick);
      return option;
    });
    fill(batch, options);
    diagram.connect(wire(original, first, LIT), wire(first, batch));
    figure.data = { picture: own, view: firsts[0], batch: order.map((n) => second[n]), partner };
    figure.say(
      pick === NOBODY && "One of these is the same picture, changed another way. Press it.",
      pick === partner && "That is its partner. You needed no name to find it.",
      pick !== NOBODY &&
        pick !== partner &&
        "That is a view of another picture, so it is a rival, even if it is the same kind. Compare their sizes.",
      !Object.values(changed).some(Boolean) && " With no changes, matching pixels is enough.",
    );
  });
}
