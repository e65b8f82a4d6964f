// Buttons that change the sheet in one press. They all rest after a change, however it was made.

import { button, set } from "./dom.js";

/** Longer than any double press, and time enough to see what the first press did. */
const REST_MS = 600;
let resting = false;
let restTimer = 0;

/** @param {boolean} rest */
function setResting(rest) {
  resting = rest;
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  for (const one of document.querySelectorAll("[data-one-press]")) {
    set(one, { "aria-disabled": rest || null });
  }
}

/**
 * Rests the buttons until a moment after the change has been shown.
 * @param {Promise<unknown>} change
 */
export async function restDuring(change) {
  clearTimeout(restTimer);
  setResting(true);
  await change;
  restTimer = setTimeout(() => setResting(false), REST_MS);
}

/**
 * @param {Record<string, import("./dom.js").Attribute>} attributes
 * @param {() => void} press
 * @param {...import("./dom.js").Child} children
 */
export function onePressButton(attributes, press, ...children) {
  const guarded = {
    "data-one-press": true,
    "aria-disabled": resting || null,
    click: () => resting || press(),
    // A key that is held down would otherwise press again after each rest.
    keydown: (/** @type {KeyboardEvent} */ event) =>
      event.repeat && event.key === "Enter" && event.preventDefault(),
  };
  return button({ ...attributes, ...guarded }, ...children);
}
