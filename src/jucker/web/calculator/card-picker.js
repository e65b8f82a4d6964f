// The hand and the upcard, and the pack that they are picked from.

import { suitIcon } from "../art/cards.js";
import { paintCard } from "../common/card.js";
import { button, el, range, redraw } from "../common/dom.js";
import { cardName, t } from "../common/text.js";
import { readCards } from "./parse-cards.js";

/** @typedef {import("./position.js").Spot} Spot */
/** @typedef {import("./position.js").Shape} Shape */
/** @typedef {(update: Partial<Spot>) => void} Change */

/**
 * A tap takes a chosen card back. Any other fills the hand first, and then is the upcard.
 * @type {(card: string, spot: Spot, shape: Shape) => Partial<Spot>}
 */
function afterTap(card, { hand, upcard }, { handSize, bidding }) {
  if (hand.includes(card)) return { hand: hand.filter((held) => held !== card) };
  if (card === upcard) return { upcard: null };
  if (hand.length < handSize) return { hand: [...hand, card] };
  return bidding ? { hand: [...hand.slice(0, -1), card] } : { upcard: card };
}

/** The pack is one stop for the Tab key, and the arrows move within it. @param {KeyboardEvent} event */
function moveWithArrows({ key, target, currentTarget }) {
  const pack = /** @type {HTMLElement} */ (currentTarget);
  const row = Number(pack.style.getPropertyValue("--ranks"));
  const step = Object({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row })[key];
  const keys = [...pack.querySelectorAll("button")];
  keys[keys.findIndex((one) => one === target) + step]?.focus();
  return step !== undefined;
}

/** @param {Change} change */
export function cardPicker(change) {
  const chosen = el("div", { class: "chosen" });
  const pack = el("div", {
    class: "pack",
    role: "toolbar",
    "aria-label": t("calculator.pack"),
    keydown: (event) => moveWithArrows(event) && event.preventDefault(),
    focusin: ({ target }) => {
      for (const key of pack.querySelectorAll("button")) key.tabIndex = key === target ? 0 : -1;
    },
  });

  /** @type {(spot: Spot, shape: Shape) => void} */
  function show(spot, shape) {
    /** @param {string} card */
    const tap = (card) => () => change(afterTap(card, spot, shape));
    /** @type {(card: string | null | undefined, isNext: boolean) => HTMLElement} */
    const slot = (card, isNext) => {
      if (!card) return el("span", { class: "slot", "data-next": isNext });
      const label = t("calculator.remove", { card });
      const face = button({ class: "card", "aria-label": label, tabindex: -1, click: tap(card) });
      paintCard(face, { card }, null);
      return face;
    };
    /** @type {(name: string, ...slots: HTMLElement[]) => HTMLElement} */
    const group = (name, ...slots) =>
      el("div", { id: name }, el("b", {}, t(`calculator.${name}`)), el("div", {}, ...slots));
    const held = spot.hand.length;
    redraw(
      chosen,
      group("hand", ...range(shape.handSize).map((at) => slot(spot.hand[at], at === held))),
      !shape.bidding && group("upcard", slot(spot.upcard, held === shape.handSize)),
    );

    const keys = shape.pack.map((card, index) => {
      const isUp = card === spot.upcard;
      const attributes = {
        class: `suit-${card === "JK" ? "NT" : card[1]}`,
        "data-key": card,
        "data-upcard": isUp,
        "aria-label": isUp ? `${cardName(card)}, ${t("calculator.upcard")}` : cardName(card),
        "aria-pressed": isUp || spot.hand.includes(card),
        tabindex: index ? -1 : 0,
        click: tap(card),
      };
      if (card === "JK") return button(attributes, `★ ${t("option.joker")}`);
      return button(attributes, card[0].replace("T", "10"), suitIcon(card[1]));
    });
    pack.style.setProperty("--ranks", String(shape.ranks.length));
    redraw(pack, ...keys);
  }

  return { element: el("div", { class: "picker" }, chosen, pack), show };
}

/**
 * The same cards as text, with the upcard last.
 * @param {Change} change
 * @param {(fault: string) => void} complain
 */
export function cardField(change, complain) {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = el("input", { id: "typed", type: "text", maxlength: 80, ...plain });
  const label = el("label", { for: "typed" });

  /** @type {(spot: Spot, shape: Shape) => void} */
  function show({ hand, upcard }, { pack, handSize, bidding }) {
    const read = () => readCards(input.value, pack, bidding ? handSize : handSize + 1);
    input.oninput = () => {
      const { cards, fault } = read();
      change({ hand: cards.slice(0, handSize), upcard: cards[handSize] ?? null });
      // A card that is half typed is no fault yet.
      if (fault && /[\s,;]$|\w[CDHS]$/i.test(input.value)) complain(fault);
    };
    input.onchange = () => {
      const { fault } = read();
      if (fault) complain(fault);
    };
    label.textContent = t(bidding ? "calculator.type_hand" : "calculator.type_cards");
    input.placeholder = "JH JD AH 9S 9C QH";
    const shown = upcard && hand.length === handSize ? [...hand, upcard] : hand;
    if (document.activeElement !== input) input.value = shown.join(" ");
  }

  return { element: el("div", { class: "typed" }, label, input), show };
}
