// A figure as a PNG. The browser draws a copy of it inside an SVG, with the page's own styles.

import { all, html, svg } from "../core/dom.js";

const SCALE = 2;
const LEFT_OUT = ".tools, .try, .sharing, .delay, details:not([open])";

/** @param {HTMLElement} element @returns {Promise<Blob>} */
export async function snapshot(element) {
  const copy = frozen(element);
  for (const part of all(LEFT_OUT, copy)) part.remove();
  // Measured on the page, since leaving those parts out has made it shorter.
  const width = Math.ceil(element.getBoundingClientRect().width);
  copy.style.cssText = `width: ${width}px; margin: 0; border-radius: 0`;
  element.after(copy);
  const height = Math.ceil(copy.getBoundingClientRect().height);
  copy.remove();
  // Safari would leave out a large image, and decode it for next time.
  for (const image of all("img", copy)) image.setAttribute("decoding", "sync");

  const page = inAncestors(copy, element);
  page.prepend(html("style", {}, await styles()));
  const drawing = svg("svg", { width, height }, svg("foreignObject", { width, height }, page));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  const canvas = html("canvas", { width: SCALE * width, height: SCALE * height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Safari misplaces the shadows of a scaled SVG, unless it draws it apart first. This mode and a
  // height just short of the canvas's make it do so, and change nothing else.
  pen.globalCompositeOperation = "destination-atop";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height - 0.01);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}

/** A clone, given what clones lack: a canvas's pixels and a control's value. @param {HTMLElement} element */
function frozen(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  const copies = all("*", copy);
  all("*", element).forEach((original, n) => {
    if (original instanceof HTMLCanvasElement) {
      // An image would not match the rules for a canvas, so it takes their outcome.
      const computed = getComputedStyle(original);
      const style = [...computed].map((name) => `${name}:${computed.getPropertyValue(name)}`);
      copies[n].replaceWith(html("img", { src: original.toDataURL(), style: style.join(";") }));
    } else if (original instanceof HTMLInputElement) {
      copies[n].removeAttribute("name"); // or a copied radio button would take the original's choice
      copies[n].setAttribute("value", original.value);
      copies[n].toggleAttribute("checked", original.checked);
    } else if (original instanceof HTMLOptionElement) {
      copies[n].toggleAttribute("selected", original.selected);
    }
  });
  return copy;
}

/** Rules may name what a figure is inside. @param {HTMLElement} copy @param {HTMLElement} original */
function inAncestors(copy, original) {
  let wrapped = copy;
  for (let outer = original.parentElement; outer?.parentElement; outer = outer.parentElement) {
    const shell = /** @type {HTMLElement} */ (outer.cloneNode());
    shell.style.cssText = "display: contents";
    shell.append(wrapped);
    wrapped = shell;
  }
  return wrapped;
}

/** The rules as this window reads them. The SVG is a window of another size, and can fetch nothing. */
async function styles() {
  /** @param {CSSRuleList} rules @returns {string[]} */
  const applying = (rules) =>
    [...rules].flatMap((rule) => {
      if (!(rule instanceof CSSMediaRule)) return rule.cssText;
      return matchMedia(rule.conditionText).matches ? applying(rule.cssRules) : [];
    });
  let text = [...document.styleSheets]
    .flatMap((sheet) => applying(sheet.cssRules))
    .join("\n")
    .replace(/([\d.]+)[sdl]?v([wh])\b/g, (_, share, side) => {
      return `${(share * (side === "w" ? innerWidth : innerHeight)) / 100}px`;
    });
  for (const [font] of text.matchAll(/fonts\/[\w-]+\.woff2/g)) {
    const response = await fetch(new URL(`../../${font}`, import.meta.url));
    const bytes = new Uint8Array(await response.arrayBuffer());
    text = text.replace(font, `data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))}`);
  }
  return `${text} * { animation: none !important }`;
}
