// Every card on the table lies in a named pile: "kitty", "upcard", "hand:1", "trick:1", "won:1".

import { paintCard } from "../common/card.js";
import { el, range, set } from "../common/dom.js";
import { animate, rearrange } from "./card-sliding.js";

const KITTY_CARDS_DRAWN = 3;
/** @type {ShownCard} */
const FACE_DOWN = { card: null };
/** What the controls set on a card while it is in the player's hand. */
export const UNHELD = Object.fromEntries(
  "role tabindex aria-label aria-disabled aria-pressed data-state data-suggested"
    .split(" ")
    .map((name) => [name, null]),
);

/** @param {string} name */
export function pile(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-pile="${name}"]`));
}

/** @param {Element} holder */
export function cardsIn(holder) {
  return /** @type {HTMLElement[]} */ ([...holder.children]);
}

function allPiles() {
  return [...document.querySelectorAll(/** @type {"div"} */ ("[data-pile]"))];
}

/** @param {ShownCard} shown */
function newCard(shown) {
  const card = el("div", { class: "card" });
  paintCard(card, shown, null);
  return card;
}

/** @type {(card: HTMLElement, shown: ShownCard, trump: string | null) => void} */
function turn(card, shown, trump) {
  if (!paintCard(card, shown, trump)) return;
  animate(card.children[0], [{ transform: "scaleX(.05)" }, { transform: "none" }]);
}

/** Tells CSS each card's place in its pile, counted from the middle. */
function numberCards() {
  for (const holder of allPiles()) {
    const cards = cardsIn(holder);
    holder.style.setProperty("--count", String(cards.length));
    cards.forEach((card, index) => {
      card.style.setProperty("--place", String(index - (cards.length - 1) / 2));
    });
  }
}

/**
 * Moves cards, turning each to show what is given for it.
 * @param {string} source
 * @param {string} target
 * @param {ShownCard[]} shown
 * @param {string | null} [trump]
 */
export function move(source, target, shown, trump = null) {
  const from = pile(source);
  while (from.children.length < shown.length) from.append(newCard(FACE_DOWN));
  rearrange(() => {
    for (const face of shown) {
      const cards = cardsIn(from);
      const card = cards.find((held) => held.dataset.card === face.card) ?? cards.at(-1);
      if (!card) continue;
      // Whatever its owner knew of it, the kitty lies face down.
      turn(set(card, UNHELD), target === "kitty" ? FACE_DOWN : face, trump);
      pile(target).append(card);
    }
    numberCards();
  });
}

/**
 * Sweeps whole piles into one, face down.
 * @param {(name: string) => boolean} isSwept
 * @param {string} target
 */
export function sweep(isSwept, target) {
  const sources = allPiles().filter(({ dataset }) => isSwept(dataset.pile ?? ""));
  rearrange(() => {
    for (const card of sources.flatMap(cardsIn)) {
      turn(set(card, UNHELD), FACE_DOWN, null);
      pile(target).append(card);
    }
    numberCards();
  });
}

/**
 * Makes one pile hold exactly these cards, keeping the elements that are already there.
 * @param {string} name
 * @param {ShownCard[]} wanted
 * @param {string | null} trump
 */
function hold(name, wanted, trump) {
  const holder = pile(name);
  const spare = new Set(cardsIn(holder));
  /** @param {(card: HTMLElement) => boolean} fits */
  const take = (fits) => {
    const card = [...spare].find(fits);
    if (card) spare.delete(card);
    return card;
  };
  const kept = wanted.map(({ card }) => take(({ dataset }) => (dataset.card ?? null) === card));
  const cards = kept.map((card, index) => card ?? take(() => true) ?? newCard(wanted[index]));
  spare.forEach((card) => card.remove());
  cards.forEach((card, index) => {
    turn(card, wanted[index], trump);
    // Moving an element takes the focus from it, so leave those that are in place.
    if (holder.children[index] !== card) holder.insertBefore(card, holder.children[index] ?? null);
  });
}

/** @type {(count: number) => ShownCard[]} */
export const faceDown = (count) => range(count).map(() => FACE_DOWN);

/**
 * Lays out exactly what the view says, whatever the events left.
 * @param {View} view
 */
export function layOut(view) {
  rearrange(() => {
    const calling = view.phase === "order" || view.phase === "name";
    pile("kitty").classList.toggle("aside", !calling);
    hold("kitty", faceDown(Math.min(view.kitty, KITTY_CARDS_DRAWN)), null);
    hold("upcard", view.upcard ? [{ card: view.upcard }] : [], null);
    view.seats.forEach(({ cards, tricks }, seat) => {
      hold(`hand:${seat}`, seat === view.seat ? view.hand : faceDown(cards), view.trump);
      hold(
        `trick:${seat}`,
        view.trick.filter((play) => play.seat === seat),
        view.trump,
      );
      hold(`won:${seat}`, faceDown(tricks), null);
    });
    numberCards();
  });
}

/**
 * Sorts and marks, as the view does, those of the player's cards that have arrived.
 * @param {View} view
 */
export function sortHand({ seat, hand, trump }) {
  if (seat === null) return;
  const arrived = cardsIn(pile(`hand:${seat}`)).map(({ dataset }) => dataset.card);
  const cards = hand.filter(({ card }) => arrived.includes(card));
  rearrange(() => {
    hold(`hand:${seat}`, cards, trump);
    numberCards();
  });
}

/** @param {boolean} aside */
export function setKittyAside(aside) {
  rearrange(() => pile("kitty").classList.toggle("aside", aside));
}

/**
 * Gathers every card into the middle, as the pack to deal from.
 * @param {number} size
 */
export function gatherPack(size) {
  setKittyAside(false);
  sweep((name) => name !== "kitty", "kitty");
  while (pile("kitty").children.length < size) pile("kitty").prepend(newCard(FACE_DOWN));
  numberCards();
}
