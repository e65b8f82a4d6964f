// The words of the game: the caption over the hand, the log, and what a screen reader hears.

import { byId, el } from "../common/dom.js";

const LOG_LINES = 40;
const TIME_TO_READ_MS = 1200;
let refusalShownUntil = 0;

/** @type {(text: string, tone?: "turn" | "refusal" | "") => void} */
export function caption(text, tone = "") {
  if (text && !tone && Date.now() < refusalShownUntil) return;
  refusalShownUntil = tone === "refusal" ? Date.now() + TIME_TO_READ_MS : 0;
  byId("caption").textContent = text;
  byId("caption").className = tone;
}

/** Screen readers read each new line. @type {(text: string, kind: string) => void} */
export function log(text, kind) {
  const list = byId("log");
  list.append(el("li", { "data-kind": kind }, text));
  if (list.children.length > LOG_LINES) list.firstElementChild?.remove();
}

/** Shows and speaks what the player is asked or told. @type {typeof caption} */
export function address(text, tone = "turn") {
  caption(text, tone);
  // A new node is spoken even when the words are the same as last time.
  byId("announcer").replaceChildren(el("span", {}, text));
}
