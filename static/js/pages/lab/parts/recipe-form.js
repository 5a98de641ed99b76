// The recipe's controls, and the button that trains it.

import { ask } from "../../../core/api.js";
import { div, fill, html } from "../../../core/dom.js";
import { button, controls, menu } from "../../../ui/controls.js";
import { applies, fieldOf, fields, form, LABELS, resetForm, withheld } from "../state/plan.js";
import { run, stop, train } from "../state/runs.js";

/** @type {Record<string, string>} */
const WORDS = { true: "yes", false: "no", relu: "ReLU" };

/** @param {Figure} figure */
export async function recipeForm(figure) {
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
  const stopping = button("Stop", stop);
  run.watch((now) => (stopping.disabled = now?.state !== "running"));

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
    figure.attempt(() => train());
  };
  const defaults = html("button", { type: "reset" }, "Defaults");
  const onreset = () =>
    setTimeout(() => {
      resetForm();
      form.stale = true;
      form.wake();
    });
  const actions = controls(html("button", { class: "primary" }, "Train"), stopping, defaults);
  return html(
    "form",
    { class: "stack", onsubmit, onreset },
    div(
      "fields-grid",
      inputs.map(({ label }) => label),
    ),
    kinds,
    actions,
  );
}
