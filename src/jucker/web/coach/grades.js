// The grades that the coach gives decisions, and their badges.

import { el } from "../common/dom.js";

/** @type {ErrorGrade[]} */
export const ERROR_GRADES = ["inaccuracy", "mistake", "blunder"];

const SIGNS = {
  good: "✓",
  forced: "–",
  unknown: "…",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/**
 * Makes a grade's badge. Its sign tells grades apart without relying on colour.
 * @param {Decision["grade"]} grade
 */
export const badge = (grade) =>
  el("span", { class: "badge", "data-grade": grade, "aria-hidden": true }, SIGNS[grade]);

/** @param {Decision} decision */
export const isError = ({ grade }) => ERROR_GRADES.some((errorGrade) => errorGrade === grade);

/** @param {Counts} counts */
export const countErrors = (counts) =>
  ERROR_GRADES.reduce((sum, errorGrade) => sum + counts[errorGrade], 0);
