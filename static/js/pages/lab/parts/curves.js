// Loss and accuracy by epoch, with a pinned run's dashed.

import { div } from "../../../core/dom.js";
import { percent } from "../../../core/numbers.js";
import { legend } from "../../../draw/kinds.js";
import { line, round, rule } from "../../../draw/marks.js";
import { plot } from "../../../draw/plot.js";

export function curves() {
  const loss = plot("Loss by epoch", {
    height: 150,
    x: { label: "epoch" },
    y: { label: "loss: how wrong" },
  });
  const accuracy = plot("Accuracy by epoch", {
    height: 150,
    x: { label: "epoch" },
    y: {
      label: "named rightly",
      domain: [0, 1],
      ticks: [0, 0.5, 1],
      format: (share) => percent(share, 0),
    },
  });
  const key = legend(["test pictures", "training pictures"], [round("accent"), round("edge")]);

  /** @param {Line[]} lines @param {Line[]} pinned @param {number} epoch @param {number} last */
  function draw(lines, pinned, epoch, last) {
    const x = { domain: [0, Math.max(last, 1)] };
    /** @param {"loss" | "training_accuracy"} training @param {"held_out_loss" | "accuracy"} heldOut */
    const marks = (training, heldOut) => [
      rule("x", epoch),
      ...[pinned, lines].flatMap((each, n) =>
        [training, heldOut].map((field, k) =>
          line(
            each.map((at) => [at.epoch, at[field]]),
            k ? "accent" : "edge",
            { dashed: !n },
          ),
        ),
      ),
    ];
    const losses = [...lines, ...pinned].flatMap((at) => [at.loss, at.held_out_loss]);
    loss.show(marks("loss", "held_out_loss"), { x, y: { domain: [0, Math.max(1, ...losses)] } });
    accuracy.show(marks("training_accuracy", "accuracy"), { x });
  }

  // Epochs come faster than frames, and the curves may be folded away.
  const element = div("curves", div("two", accuracy, loss), key);
  /** @type {Parameters<typeof draw>?} */
  let due = null;
  function catchUp() {
    if (!due || element.closest("details:not([open])")) return;
    draw(...due);
    due = null;
  }
  addEventListener("toggle", catchUp, true);
  /** @type {typeof draw} */
  function show(...given) {
    due = given;
    requestAnimationFrame(catchUp);
  }
  return Object.assign(element, { show });
}
