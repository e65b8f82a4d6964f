// Helpers for drawing a line chart whose axes both run from 0 to 1.

import { svg } from "../common/dom.js";

/** @type {<E extends HTMLElement>(element: E, x: number, y?: number) => E} */
export function placeOnChart(element, x, y = 0) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/** @param {Record<string, string>} paths each SVG path by its CSS class, from back to front */
export function chartLines(paths) {
  const drawn = Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
  return svg("svg", { class: "canvas", viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...drawn);
}
