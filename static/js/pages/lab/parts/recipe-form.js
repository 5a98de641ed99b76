// The recipe's settings, folded away until they are wanted.

import { ask } from "../../../core/api.js";
import { div, fill, html } from "../../../core/dom.js";
import { controls, menu } from "../../../ui/controls.js";
import {
  applies,
  fieldOf,
  fields,
  form,
  LABELS,
  resetForm,
  WORDS,
  withheld,
} from "../state/plan.js";

const MEANINGS = [
  "Seed fixes the random starting weights. Epochs are passes through the training pictures.",
  "Each step looks at one batch of pictures and moves the weights downhill, further at a higher rate. Momentum carries a share of each step into the next, and decay lowers the rate to zero by the end.",
  "Filters are the patterns that it looks for, the vector is the numbers that it makes of a picture, and the activation bends them. Standardising hides each picture’s brightness from it.",
  "The pictures’ seed draws other shapes, or holds out other pictures of a collection. Noise speckles them, and likeness fades every shape towards the same blob.",
  "Distortion warps the training pictures afresh each epoch, so that a few go further. Shift moves them, relight dims or brightens them, and invert swaps black and white.",
  "The loss asks for names, or for nearness: between pictures of the same kind, or between two changed views of one picture. Nearness has a temperature, and its names come from a linear reader fitted afterwards.",
];

/** @param {Figure} figure @param {() => void} train */
export async function recipeForm(figure, train) {
  const recipes = await ask("recipes");
  const inputs = Object.entries(LABELS).map(([name, words]) => {
    const { options, ...bounds } = fieldOf(recipes, name);
    /** @param {string} text */
    const change = (text) => fields[name].set(text);
    if (options) {
      const label = menu(
        words,
        options.map(String).map((value) => [value, WORDS[value] ?? value]),
        "",
        change,
      );
      return { name, label, input: label.select };
    }
    const input = html("input", { type: "number", ...bounds });
    // What is not allowed stays in view, marked, and stops the form from being sent.
    input.oninput = () => input.validity.valid && change(input.value);
    return { name, input, label: html("label", {}, words, input) };
  });
  const kinds = html("fieldset", { class: "controls taught" });

  figure.follow([form], ([{ from, values, kinds: all, left }]) => {
    for (const { name, label, input } of inputs) {
      label.hidden = !applies(recipes, name, from);
      input.disabled = label.hidden; // or a bad value that nobody can see would stop the form
      if (input !== document.activeElement && input.validity.valid)
        input.value = String(values[name] ?? "");
      if (name === "training_size")
        input.setAttribute("placeholder", from === "shapes" ? "240" : "all");
    }
    const boxes = all.map((kind, n) => {
      const onchange = () =>
        withheld.set(
          left.includes(kind) ? left.filter((other) => other !== kind) : [...left, kind],
        );
      const box = html("input", {
        type: "checkbox",
        checked: left.includes(kind) ? null : "",
        onchange,
        "data-key": `kind${n}`,
      });
      return html("label", { class: "toggle" }, box, kind);
    });
    fill(kinds, html("legend", { class: "title" }, "Kinds taught. The rest are withheld."), boxes);
  });

  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    train();
    figure.scrollIntoView({ block: "start" });
  };
  const defaults = html("button", { type: "reset" }, "Defaults");
  const onreset = () =>
    setTimeout(() => {
      resetForm();
      form.stale = true;
      form.wake();
    });
  const actions = controls(html("button", { class: "primary" }, "Train with these"), defaults);
  const element = html(
    "form",
    { class: "stack", onsubmit, onreset },
    div(
      "fields-grid",
      inputs.map(({ label }) => label),
    ),
    kinds,
    actions,
    html(
      "ul",
      { class: "hint" },
      MEANINGS.map((words) => html("li", {}, words)),
    ),
  );
  const fold = html(
    "details",
    { class: "more settings" },
    html("summary", {}, "Settings"),
    element,
  );
  fold.open = Object.values(fields).some(({ value }) => value);
  /** A setting that is not allowed is shown, and nothing is trained. */
  function submit() {
    if (element.checkValidity()) return train();
    fold.open = true;
    element.reportValidity();
  }
  return Object.assign(fold, { submit });
}
