// Native form controls, each kept in step with a setting.

import { div, html } from "../core/dom.js";
import { fixed } from "../core/numbers.js";

let groups = 0;

/** @param {Child} label @param {() => unknown} onclick */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/** @param {Child[]} children */
export const controls = (...children) => div("controls", children);

/**
 * A bare range input.
 * @param {string} label @param {{ min: number, max: number, step: number }} limits
 * @param {(value: number) => void} change
 */
export function rangeInput(label, { min, max, step }, change) {
  const input = html("input", { type: "range", min, max, step, "aria-label": label });
  input.oninput = () => change(input.valueAsNumber);
  return input;
}

/**
 * @param {string} label
 * @param {NumberSetting} setting
 * @param {(value: number) => string} format
 */
export function slider(label, setting, format = (n) => fixed(n, setting.step % 1 ? 2 : 0)) {
  const input = rangeInput(label, setting, (value) => setting.set(value));
  const shown = html("b");
  /** For a value that the setting alone does not tell. @param {string} text */
  const showValue = (text) => (input.ariaValueText = shown.textContent = text);
  setting.watch((value) => {
    input.valueAsNumber = value;
    const share = (value - setting.min) / (setting.max - setting.min);
    input.style.setProperty("--share", `${100 * share}%`);
    showValue(format(value));
  });
  const element = html("label", { class: "slider" }, html("span", {}, label, " ", shown), input);
  return Object.assign(element, { showValue });
}

/** @param {string} label @param {Signal<boolean>} setting */
export function toggle(label, setting) {
  const input = html("input", { type: "checkbox", role: "switch" });
  input.onchange = () => setting.set(input.checked);
  setting.watch((on) => (input.checked = on));
  return html("label", { class: "toggle" }, input, label);
}

/**
 * A row of radio buttons.
 * @template T
 * @param {string} label @param {Signal<T>} setting @param {T[]} values
 * @param {(value: T) => Child} name
 */
export function choice(label, setting, values, name = String) {
  const group = `choice${groups++}`;
  const options = values.map((value) => {
    const input = html("input", { type: "radio", name: group, onchange: () => setting.set(value) });
    setting.watch((now) => (input.checked = now === value));
    return html("label", {}, input, html("span", {}, name(value)));
  });
  const attributes = { class: "choice", role: "radiogroup", "aria-label": label };
  return html("div", attributes, html("span", {}, label), div("", options));
}

/**
 * A drop-down list of [value, name] pairs.
 * @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => void} change
 */
export function menu(label, options, value, change) {
  const select = html(
    "select",
    { "data-key": label },
    options.map(([each, name]) => html("option", { value: each }, name)),
  );
  select.value = value;
  select.onchange = () => change(select.value);
  return Object.assign(html("label", {}, label, " ", select), { select });
}

/** @param {string} label @param {Attributes} attributes @param {(files: File[]) => void} take */
export function fileButton(label, attributes, take) {
  const input = html("input", { type: "file", ...attributes });
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
    input.value = ""; // so that the same file can be chosen again
  };
  return html("label", { class: "button" }, input, label);
}
