// Building elements. Text is only ever added as text, so no name can become markup.

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (e) => value(e));
    else if (value != null) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} classes @param {Child[]} children */
export const div = (classes = "", ...children) => html("div", { class: classes || null }, children);

/** A part of a figure under its title. @param {Child} title @param {Child[]} children */
export const panel = (title, ...children) => div("panel", div("title", title), children);

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child == null || child === false ? [] : [child instanceof Node ? child : String(child)];
}

/**
 * Replace an element's content. The keyboard's focus passes to the child with the same `data-key`.
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(children));
  if (key)
    /** @type {HTMLElement?} */ (element.querySelector(`[data-key="${key}"]`))?.focus({
      preventScroll: true,
    });
  return element;
}
