// The cards and calls that answer a quiz, and the feedback on whether an answer was right.

import { suitIcon } from "../art/cards.js";
import { cardTag } from "../coach/prices.js";
import { cardLabel, paintCard } from "../common/card.js";
import { button, el } from "../common/dom.js";
import { say, t } from "../common/text.js";

/**
 * @param {HeldCard[]} cards
 * @param {string | null} trump
 * @param {(action: string) => void} choose
 * @param {(why: string) => void} onIllegal
 */
export function cardButtons(cards, trump, choose, onIllegal) {
  const wantsCard = cards.some(({ action }) => action);
  const faces = cards.map((held) => {
    const { action, why_not: whyNot } = held;
    const face = button({
      class: "card",
      "aria-label": cardLabel(held),
      "aria-disabled": !action,
      "data-action": action,
      "data-illegal": wantsCard && !action,
      click: () => (action ? choose(action) : whyNot && onIllegal(say(whyNot))),
    });
    paintCard(face, held, trump);
    return face;
  });
  return el("div", { id: "hand", role: "group", "aria-label": t("calculator.hand") }, ...faces);
}

/**
 * @param {Choice[]} choices
 * @param {(action: string) => void} choose
 */
export function callButtons(choices, choose) {
  const manySuits = new Set(choices.map(({ suit }) => suit).filter(Boolean)).size > 1;
  const inOrder = [...choices].sort((one, other) => Number(one.alone) - Number(other.alone));
  const buttons = inOrder.map(({ action, label, suit, alone, cards }) => {
    // With its suit's name as well, a row of lone calls would not fit on a phone.
    const compact = manySuits && alone;
    return button(
      {
        "aria-label": compact ? say(label) : null,
        "data-action": action,
        "data-lone": compact,
        click: () => choose(action),
      },
      suit && suitIcon(suit),
      compact ? t("chip.alone") : say(label),
      ...cards.map(cardTag),
      cards.length > 0 && el("span", { class: "visually-hidden" }, cards.join(" ")),
    );
  });
  const lone = buttons.filter((one) => "lone" in one.dataset);
  const rows = [buttons.filter((one) => !lone.includes(one)), lone].filter((row) => row.length);
  return el("div", { id: "choices" }, ...rows.map((row) => el("div", {}, ...row)));
}

/** @type {(right: boolean, text: string) => HTMLElement} */
export function feedbackLine(right, text) {
  const word = el("b", {}, t(right ? "quiz.right" : "quiz.wrong"));
  return el("p", { class: "feedback-line", "data-right": String(right) }, word, " ", text);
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
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block: "nearest", behavior: reducedMotion ? "auto" : "smooth" });
}
