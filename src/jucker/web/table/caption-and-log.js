// The game's text: the caption above the hand, the log, and announcements for screen readers.

import { cardTag } from "../coach/prices.js";
import { byId, el } from "../common/dom.js";

const LOG_LINES = 50;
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
 * Adds a line to the log, which screen readers read out.
 * @type {(kind: string, ...content: (Node | string)[]) => void}
 */
export function log(kind, ...content) {
  const list = byId("log");
  list.append(el("li", { "data-kind": kind }, ...content));
  if (list.children.length > LOG_LINES) list.firstElementChild?.remove();
}

export const clearLog = () => byId("log").replaceChildren();

/** @type {(text: string, player: string, card: string) => void} */
export function logPlay(text, player, card) {
  const name = el("small", { "aria-hidden": true }, player);
  log("play", name, cardTag(card), el("span", { class: "visually-hidden" }, text));
}

/**
 * Shows a caption, and has screen readers read it out.
 * @type {typeof showCaption}
 */
export function announce(text, tone = "turn") {
  showCaption(text, tone);
  // A new node is spoken even when the words are the same as last time.
  byId("announcer").replaceChildren(el("span", {}, text));
}
