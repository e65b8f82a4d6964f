// A grade as a small sign, which tells the grades apart by more than colour.

import { el } from "../common/dom.js";

const SIGNS = {
  good: "✓",
  forced: "–",
  unknown: "…",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** @param {Decision["grade"]} grade */
export const badge = (grade) =>
  el("span", { class: "badge", "data-grade": grade, "aria-hidden": true }, SIGNS[grade]);
