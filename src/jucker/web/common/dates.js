// Dates and times in the chosen language. A day is written like 2026-12-31.

import { settings } from "./settings.js";

const locale =
  settings.language === "en" && navigator.language.startsWith("en")
    ? navigator.language
    : settings.language;

export const localDay = (moment = new Date()) => moment.toLocaleDateString("sv");

/** @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, parts = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** @type {(seconds: number, parts?: Intl.DateTimeFormatOptions) => string} */
export const formatDate = (seconds, parts) => formatDay(localDay(new Date(seconds * 1000)), parts);

/** @param {number} seconds since 1970 */
export const formatTime = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString(locale, { timeStyle: "short" });

/**
 * Gives the day and the time, or for an earlier year just the date.
 * @param {number} seconds since 1970
 */
export function formatMoment(seconds) {
  const date = new Date(seconds * 1000);
  return date.toLocaleString(
    locale,
    date.getFullYear() === new Date().getFullYear()
      ? { day: "numeric", month: "short", hour: "numeric", minute: "numeric" }
      : { dateStyle: "medium" },
  );
}
