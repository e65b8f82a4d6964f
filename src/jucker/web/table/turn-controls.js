// The controls for the player's turn: the cards in the hand, and the call buttons above them.

import { suitIcon } from "../art/cards.js";
import { cardLabel } from "../common/card.js";
import { button, byId, el, redraw, set } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { say, t } from "../common/text.js";
import { me } from "../friends/room.js";
import { announce } from "./caption-and-log.js";
import { NO_HAND_ATTRIBUTES, cardsIn } from "./card-piles.js";
import { animate, pause } from "./card-sliding.js";
import { displayedView } from "./event-animations.js";
import { focusForKeyboard } from "./keyboard.js";
import { playSound } from "./sounds.js";

/** These buttons always come first, so that the safe choice is always in the same place. */
const DECLINING = ["pass", "drop"];
const hand = byId("hand");

/**
 * The state of the decision that the player is making.
 * @typedef {object} Turn
 * @property {View} view
 * @property {(action: string) => void} send
 * @property {boolean} alone whether the calls on offer are the lone ones
 * @property {boolean} swapping whether the player is picking cards to go under with
 * @property {string[]} picked cards tapped once
 * @property {string} [suggested] the action that the coach would take
 */

/** @type {Turn | null} */
let turn = null;

/**
 * Disables the hand and removes the buttons. The cards keep their labels for screen readers.
 * @param {View} view
 */
export function disableControls(view) {
  turn = null;
  for (const element of cardsIn(hand)) {
    const held = view.hand.find(({ card }) => card === element.dataset.card);
    if (!held) continue;
    const label = cardLabel(held);
    set(element, {
      ...NO_HAND_ATTRIBUTES,
      role: "button",
      tabindex: 0,
      "aria-label": label,
      "aria-disabled": true,
    });
  }
  redraw(byId("choices"));
}

/**
 * @param {View} view
 * @param {(action: string) => void} send
 */
export async function enableControls(view, send) {
  const offered = (turn = { view, send, alone: false, swapping: false, picked: [] });
  show(offered);
  announcePrompt(view);
  focusForKeyboard(document.querySelector('#choices button, #hand [data-state="playable"]'));
  if (settings.auto_play && view.phase === "play" && view.legal.length === 1) {
    await pause(450);
    if (turn === offered) send(view.legal[0]);
  }
}

/** @param {View} view */
function announcePrompt({ prompt }) {
  if (prompt) announce(say(prompt));
}

/** @param {string} action */
export function highlightAction(action) {
  const alone = turn?.view.choices.some((choice) => choice.action === action && choice.alone);
  if (turn) change(turn, { suggested: action, alone });
}

/** @type {(view: View) => Choice[]} */
const swapsOf = (view) => view.choices.filter(({ cards }) => cards.length > 0);

/** @param {Turn} state */
function show(state) {
  const { view, swapping, picked } = state;
  const swappable = swapsOf(view).flatMap(({ cards }) => cards);
  const needsCard = swapping || view.hand.some(({ action }) => action);
  view.hand.forEach(({ card, action }, index) => {
    const usable = swapping ? swappable.includes(card) : action !== null;
    set(hand.children[index], {
      "aria-disabled": !usable,
      "aria-pressed": usable && (swapping || settings.confirm) ? picked.includes(card) : null,
      "data-state": needsCard && (usable ? "playable" : "illegal"),
      "data-suggested": state.suggested?.split(" ").includes(card),
    });
  });
  redraw(byId("choices"), ...(swapping ? swapButtons(state) : choiceButtons(state)));
}

/** @type {(state: Turn, update: Partial<Turn>) => void} */
function change(state, update) {
  show(Object.assign(state, update));
}

/** @param {Turn} state */
function choiceButtons(state) {
  const withoutCards = state.view.choices.filter(({ cards }) => !cards.length);
  const calls = withoutCards.filter(({ suit }) => suit);
  const mayChooseAlone = calls.some(({ alone }) => alone) && calls.some(({ alone }) => !alone);
  const offered = withoutCards.filter(
    ({ suit, alone }) => !suit || !mayChooseAlone || alone === state.alone,
  );
  const manySuits = offered.filter(({ suit }) => suit).length > 1;
  /** @type {(choice: Choice, kind: string | null) => HTMLElement} */
  const choiceButton = ({ action, label, suit }, kind) =>
    button(
      {
        class: kind,
        "data-action": action,
        "data-key": suit ?? action,
        "data-suggested": action === state.suggested,
        click: () => state.send(action),
      },
      suit && suitIcon(suit),
      el("span", {}, say(label)),
    );
  const declining = offered.filter(({ action }) => DECLINING.includes(action));
  const redeals = offered.filter(({ action }) => action === "redeal");
  const accepting = offered.filter((choice) => ![...declining, ...redeals].includes(choice));
  const toggleAlone = () => {
    change(state, { alone: !state.alone });
    if (state.alone) announce(t("prompt.alone"));
    else announcePrompt(state.view);
  };
  const alone = { class: "toggle", "data-key": "alone", "aria-pressed": state.alone };
  const swaps = swapsOf(state.view);
  const startSwap = () => {
    change(state, { swapping: true, picked: swaps.length === 1 ? swaps[0].cards : [] });
    announce(t("prompt.under"));
  };
  return [
    ...declining.map((choice) => choiceButton(choice, null)),
    ...accepting.map((choice) => choiceButton(choice, manySuits ? "call compact" : "call")),
    mayChooseAlone && button({ ...alone, click: toggleAlone }, t("chip.alone")),
    swaps.length > 0 && button({ "data-key": "under", click: startSwap }, say(swaps[0].label)),
    ...redeals.map((choice) => choiceButton(choice, null)),
  ];
}

/** @param {Turn} state */
function swapButtons(state) {
  const wanted = [...state.picked].sort().join();
  const swap = swapsOf(state.view).find(({ cards }) => cards.join() === wanted);
  const cancel = () => {
    change(state, { swapping: false, picked: [] });
    announcePrompt(state.view);
  };
  const confirm = { class: "call", "data-key": "swap", disabled: !swap };
  return [
    button({ "data-key": "under", click: cancel }, t("common.cancel")),
    button({ ...confirm, click: () => swap && state.send(swap.action) }, t("table.swap")),
  ];
}

/** @type {(element: HTMLElement, why: string) => void} */
function rejectTap(element, why) {
  announce(why, "refusal");
  playSound("refusal");
  animate(
    element,
    [0, -7, 6, -3, 0].map((x) => ({ translate: `${x}px 0` })),
  );
}

/** @param {HTMLElement} element */
function onCardTap(element) {
  const held = turn?.view.hand.find(({ card }) => card === element.dataset.card);
  if (!turn || !held) {
    // An early tap is ignored silently while the player's own move is still being animated.
    const shown = displayedView();
    if (shown && shown.turn !== shown.seat) rejectTap(element, t("error.not_your_turn"));
    else if (me()?.covered) rejectTap(element, t("error.bot_has_seat"));
    return;
  }
  const { card, action, why_not: whyNot } = held;
  const wasPicked = turn.picked.includes(card);
  if (turn.swapping) {
    if (element.dataset.state === "illegal")
      return rejectTap(element, t("error.under_needs_low_cards"));
    const others = turn.picked.filter((other) => other !== card);
    return change(turn, { picked: wasPicked ? others : [...others, card] });
  }
  if (!action) return rejectTap(element, whyNot ? say(whyNot) : "");
  if (!settings.confirm || wasPicked) return turn.send(action);
  change(turn, { picked: [card] });
  announce(t("prompt.confirm", { card }));
}

hand.addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest(/** @type {"div"} */ (".card[role]"));
  if (card) onCardTap(card);
});
