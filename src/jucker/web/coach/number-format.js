// Formats the coach's chances and points for the chosen language.

import { settings } from "../common/settings.js";

/** @type {(value: number, digits: number, more: Intl.NumberFormatOptions) => string} */
function format(value, digits, more) {
  const exact = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(settings.language, { ...exact, ...more }).replace("-", "−");
}

/** @type {(chance: number, digits?: number) => string} */
export const percent = (chance, digits = 0) => format(chance, digits, { style: "percent" });

/** @type {(change: number, digits?: number) => string} */
export const signedPercent = (change, digits = 1) =>
  format(change, digits, { style: "percent", signDisplay: "exceptZero" });

/** @param {number} points */
export const signedPoints = (points) => format(points, 2, { signDisplay: "exceptZero" });
