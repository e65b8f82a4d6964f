// The parts of a graph. Both its axes run from 0 to 1.

import { svg } from "../common/dom.js";

/** @type {<E extends HTMLElement>(element: E, x: number, y?: number) => E} */
export function placed(element, x, y = 0) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/** @param {Record<string, string>} paths by class, from the back to the front */
export function canvas(paths) {
  const drawn = Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
  return svg("svg", { class: "canvas", viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...drawn);
}
