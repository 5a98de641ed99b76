// A figure as a PNG. The browser draws a copy of it inside an SVG, with the page's own styles.

import { html, svg } from "../core/dom.js";

const SCALE = 2;

/** @param {HTMLElement} element @returns {Promise<Blob>} */
export async function snapshot(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  const [originals, copies] = [element, copy].map((root) => root.querySelectorAll("*"));
  originals.forEach((original, n) => {
    // A copy holds neither a canvas's pixels nor what a control is set to.
    if (original instanceof HTMLCanvasElement) {
      const { width, height } = original.getBoundingClientRect();
      const style = `display: block; width: ${width}px; height: ${height}px`;
      const src = original.toDataURL();
      copies[n].replaceWith(html("img", { src, style, class: original.className }));
    } else if (original instanceof HTMLInputElement) {
      copies[n].setAttribute("value", original.value);
      copies[n].toggleAttribute("checked", original.checked);
    } else if (original instanceof HTMLOptionElement) {
      copies[n].toggleAttribute("selected", original.selected);
    }
  });
  for (const part of copy.querySelectorAll(".tools, .try, .sharing")) part.remove();
  // Measured on the page, since leaving those parts out has made it shorter.
  const { width } = element.getBoundingClientRect();
  copy.style.cssText = `width: ${width}px; margin: 0; counter-increment: none`;
  copy.classList.add("snapshot");
  element.after(copy);
  const { height } = copy.getBoundingClientRect();
  copy.remove();

  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const styles = html("style", {}, rules.map((rule) => rule.cssText).join("\n"));
  const page = html("body", { style: "margin: 0; display: block" }, styles, copy);
  const drawing = svg("svg", { width, height }, svg("foreignObject", { width, height }, page));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  const canvas = html("canvas", { width: SCALE * width, height: SCALE * height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}
