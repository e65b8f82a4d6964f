// The coach's grades.

import { el } from "../common/dom.js";

/** @type {Mark[]} */
export const MARKS = ["inaccuracy", "mistake", "blunder"];

const SIGNS = {
  good: "✓",
  forced: "–",
  unknown: "…",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** A small sign, which tells grades apart by more than colour. @param {Decision["grade"]} grade */
export const badge = (grade) =>
  el("span", { class: "badge", "data-grade": grade, "aria-hidden": true }, SIGNS[grade]);

/** @param {Decision} decision */
export const isMarked = ({ grade }) => MARKS.some((mark) => mark === grade);

/** @param {Counts} counts */
export const errorsIn = (counts) => MARKS.reduce((sum, mark) => sum + counts[mark], 0);
