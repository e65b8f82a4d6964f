// The caption above the hand, and announcements for screen readers.

import { byId, el } from "../common/dom.js";
import { settings } from "../common/settings.js";

const TIME_TO_READ_MS = 1200;
let errorShownUntil = 0;

/** @type {(text: string, tone?: "turn" | "refusal" | "") => void} */
export function showCaption(text, tone = "") {
  if (text && !tone && Date.now() < errorShownUntil) return;
  errorShownUntil = tone === "refusal" ? Date.now() + TIME_TO_READ_MS : 0;
  byId("caption").textContent = text;
  byId("caption").className = tone;
}

/**
 * Shows a caption that only a beginner needs. Brisk mode clears the caption instead.
 * @type {typeof showCaption}
 */
export function showBeginnersCaption(text, tone = "") {
  if (!settings.brisk) showCaption(text, tone);
  else if (tone || Date.now() >= errorShownUntil) showCaption("");
}

/**
 * Has screen readers read a text out.
 * @param {string} text
 */
function speak(text) {
  // A new node is spoken even when the words are the same as last time.
  byId("announcer").replaceChildren(el("span", {}, text));
}

/**
 * Shows a caption, and has screen readers read it out.
 * @type {typeof showCaption}
 */
export function announce(text, tone = "turn") {
  showCaption(text, tone);
  speak(text);
}

/**
 * Announces what only a beginner needs to see. Screen readers get it in brisk mode too.
 * @param {string} text
 */
export function explain(text) {
  showBeginnersCaption(text, "turn");
  speak(text);
}
