// One colour and one marker for each kind, the same on every page.

import { div, html, svg } from "../core/dom.js";

// Within a square from −1 to 1. The first five look like the shapes that they stand for.
export const DISC = "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0";
const MARKERS = [
  "M-.3-1h.6v.7h.7v.6h-.7v.7h-.6v-.7h-.7v-.6h.7z",
  "M-.72-.72h1.44v1.44h-1.44z",
  DISC,
  "M-1 .55L.55-1L1-.55L-.55 1z",
  "M0-1L1 .75H-1z",
  "M0-1L.85 0L0 1L-.85 0z",
  "M0 1L1-.75H-1z",
  "M-1-.35h2v.7h-2z",
  "M-.85-.85h1.7L.2 0l.65 .85h-1.7L-.2 0z",
  "M-.35-1h.7v2h-.7z",
];
export const SHAPES = ["cross", "square", "disc", "bar", "ring"];

/**
 * The style of each of `kinds`. Those from `taught` on were withheld, and are hollow.
 * @param {string[]} kinds @returns {KindStyle[]}
 */
export function kindStyles(kinds, taught = kinds.length) {
  const shapes = kinds.every((kind) => SHAPES.includes(kind));
  return kinds.map((kind, place) => {
    const n = shapes ? SHAPES.indexOf(kind) : place;
    const ring = shapes && kind === "ring";
    const path = ring ? DISC : MARKERS[(n + Math.floor(n / 10)) % 10];
    return { colour: `kind${n % 10}`, path, hollow: ring || place >= taught, name: kind };
  });
}

/** @param {KindStyle} style */
export function marker({ colour, path, hollow }, transform = "") {
  const ink = `var(--${colour})`;
  const paint = hollow ? { fill: "none", stroke: ink, "stroke-width": 0.35 } : { fill: ink };
  return svg("path", { d: path, transform: transform || null, ...paint });
}

/** A kind's name after its marker. @param {Child} name @param {KindStyle} style */
export function tag(name, style) {
  const icon = svg("svg", { viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": true }, marker(style));
  return html("span", { class: "tag" }, icon, name);
}

/** @param {string[]} kinds @param {KindStyle[]} styles */
export const legend = (kinds, styles = kindStyles(kinds)) =>
  div(
    "legend",
    kinds.map((kind, n) => tag(kind, styles[n])),
  );
