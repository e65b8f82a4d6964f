// The player's own preferences.

import { recall, remember } from "./storage.js";

const LANGUAGE_BY_CODE = new Map([
  ["en", "en"],
  ["nb", "nb"],
  ["nn", "nb"],
  ["no", "nb"],
]);

/** How long each speed takes, relative to the normal one. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.55, instant: 0.04 };

/** The values of the settings that are not switches. */
export const CHOICES = {
  language: ["en", "nb"],
  speed: Object.keys(PACES),
  markers: ["3-4", "6-4", "5-5"],
};

function browserLanguage() {
  const known = navigator.languages.map((tag) => LANGUAGE_BY_CODE.get(tag.split("-")[0]));
  return known.find(Boolean) ?? "en";
}

const DEFAULTS = {
  language: browserLanguage(),
  speed: "normal",
  markers: "3-4",
  sound: true,
  four_colour: false,
  auto_play: false,
  confirm: false,
  tracker: false,
};

/** @type {(entry: [string, unknown]) => boolean} */
const isValid = ([name, value]) =>
  Object(CHOICES)[name]?.includes(value) ?? typeof value === "boolean";

/** @type {typeof DEFAULTS} */
export const settings = {
  ...DEFAULTS,
  ...Object.fromEntries(Object.entries(recall("settings")).filter(isValid)),
};

export const settingChanges = new EventTarget();

/**
 * @param {keyof typeof DEFAULTS} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  Object.assign(settings, { [name]: value });
  remember("settings", { ...recall("settings"), [name]: value });
  // Every page can resume, so the simplest way to change all its words is to load it again.
  if (name === "language") location.reload();
  applyDeck();
  settingChanges.dispatchEvent(new Event("change"));
}

function applyDeck() {
  document.documentElement.classList.toggle("four-colour", settings.four_colour);
}

applyDeck();
