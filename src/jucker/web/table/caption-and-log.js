// The words of the game: the caption over the hand, the log, and what a screen reader hears.

import { cardTag } from "../coach/prices.js";
import { byId, el } from "../common/dom.js";

const LOG_LINES = 50;
const TIME_TO_READ_MS = 1200;
let refusalShownUntil = 0;

/** @type {(text: string, tone?: "turn" | "refusal" | "") => void} */
export function caption(text, tone = "") {
  if (text && !tone && Date.now() < refusalShownUntil) return;
  refusalShownUntil = tone === "refusal" ? Date.now() + TIME_TO_READ_MS : 0;
  byId("caption").textContent = text;
  byId("caption").className = tone;
}

/** Screen readers read each new line. @type {(kind: string, ...content: (Node | string)[]) => void} */
export function log(kind, ...content) {
  const list = byId("log");
  list.append(el("li", { "data-kind": kind }, ...content));
  if (list.children.length > LOG_LINES) list.firstElementChild?.remove();
}

export const clearLog = () => byId("log").replaceChildren();

/** @type {(text: string, player: string, card: string) => void} */
export function logPlay(text, player, card) {
  const name = el("small", { "aria-hidden": true }, player);
  log("play", name, cardTag(card), el("span", { class: "unseen" }, text));
}

/** Shows and speaks what the player is asked or told. @type {typeof caption} */
export function address(text, tone = "turn") {
  caption(text, tone);
  // A new node is spoken even when the words are the same as last time.
  byId("announcer").replaceChildren(el("span", {}, text));
}
