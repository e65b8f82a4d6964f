// The coach's numbers, as the reader's language writes them.

import { settings } from "../common/settings.js";

/** @type {(value: number, digits: number, more: Intl.NumberFormatOptions) => string} */
function written(value, digits, more) {
  const exact = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(settings.language, { ...exact, ...more }).replace("-", "−");
}

/** @type {(chance: number, digits?: number) => string} */
export const percent = (chance, digits = 0) => written(chance, digits, { style: "percent" });

/** @type {(change: number, digits?: number) => string} */
export const signedPercent = (change, digits = 1) =>
  written(change, digits, { style: "percent", signDisplay: "exceptZero" });

/** @param {number} points */
export const signedPoints = (points) => written(points, 2, { signDisplay: "exceptZero" });
