// Right or wrong, and why.

import { el } from "../common/dom.js";
import { t } from "../common/text.js";

/** @type {(right: boolean, text: string) => HTMLElement} */
export function verdictLine(right, text) {
  const word = el("b", {}, t(right ? "quiz.right" : "quiz.wrong"));
  return el("p", { class: "verdict-line", "data-right": String(right) }, word, " ", text);
}

/**
 * Marks the card or the call that was chosen. Earlier wrong tries keep their marks.
 * @type {(place: HTMLElement, action: string, right: boolean) => void}
 */
export function markChoice(place, action, right) {
  const chosen = place.querySelector(`button[data-action="${action}"]`);
  chosen?.setAttribute("data-verdict", right ? "right" : "wrong");
}

/** @param {HTMLElement} element */
export function bringIntoView(element) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block: "nearest", behavior: calm ? "auto" : "smooth" });
}
