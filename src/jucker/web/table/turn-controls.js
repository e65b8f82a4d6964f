// The player's turn: the cards in the hand and the buttons above them.

import { suitIcon } from "../art/cards.js";
import { cardLabel } from "../common/card.js";
import { button, byId, el, redraw, set } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { say, t } from "../common/text.js";
import { me } from "../friends/room.js";
import { address } from "./caption-and-log.js";
import { UNHELD, cardsIn } from "./card-piles.js";
import { animate, pause } from "./card-sliding.js";
import { onScreen } from "./event-animations.js";
import { focusForKeyboard } from "./keyboard.js";
import { sound } from "./sounds.js";

/** These always stand first, so that the safe choice is in one place. */
const DECLINING = ["pass", "drop"];
const hand = byId("hand");

/**
 * The decision being made.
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
 * Describes the hand, with nothing to do yet.
 * @param {View} view
 */
export function rest(view) {
  turn = null;
  for (const element of cardsIn(hand)) {
    const held = view.hand.find(({ card }) => card === element.dataset.card);
    if (!held) continue;
    const label = cardLabel(held);
    set(element, {
      ...UNHELD,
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
export async function offer(view, send) {
  const offered = (turn = { view, send, alone: false, swapping: false, picked: [] });
  show(offered);
  ask(view);
  focusForKeyboard(document.querySelector('#choices button, #hand [data-state="playable"]'));
  if (settings.auto_play && view.phase === "play" && view.legal.length === 1) {
    await pause(450);
    if (turn === offered) send(view.legal[0]);
  }
}

/** @param {View} view */
function ask({ prompt }) {
  if (prompt) address(say(prompt));
}

/** @param {string} action */
export function highlight(action) {
  const alone = turn?.view.choices.some((choice) => choice.action === action && choice.alone);
  if (turn) change(turn, { suggested: action, alone });
}

/** @type {(view: View) => Choice[]} */
const swapsOf = (view) => view.choices.filter(({ cards }) => cards.length > 0);

/** @param {Turn} now */
function show(now) {
  const { view, swapping, picked } = now;
  const swappable = swapsOf(view).flatMap(({ cards }) => cards);
  const needsCard = swapping || view.hand.some(({ action }) => action);
  view.hand.forEach(({ card, action }, index) => {
    const usable = swapping ? swappable.includes(card) : action !== null;
    set(hand.children[index], {
      "aria-disabled": !usable,
      "aria-pressed": usable && (swapping || settings.confirm) ? picked.includes(card) : null,
      "data-state": needsCard && (usable ? "playable" : "barred"),
      "data-suggested": now.suggested?.split(" ").includes(card),
    });
  });
  redraw(byId("choices"), ...(swapping ? swapButtons(now) : choiceButtons(now)));
}

/** @type {(now: Turn, update: Partial<Turn>) => void} */
function change(now, update) {
  show(Object.assign(now, update));
}

/** @param {Turn} now */
function choiceButtons(now) {
  const spoken = now.view.choices.filter(({ cards }) => !cards.length);
  const calls = spoken.filter(({ suit }) => suit);
  const eitherWay = calls.some(({ alone }) => alone) && calls.some(({ alone }) => !alone);
  const offered = spoken.filter(({ suit, alone }) => !suit || !eitherWay || alone === now.alone);
  const manySuits = offered.filter(({ suit }) => suit).length > 1;
  /** @type {(choice: Choice, kind: string | null) => HTMLElement} */
  const choiceButton = ({ action, label, suit }, kind) =>
    button(
      {
        class: kind,
        "data-action": action,
        "data-key": suit ?? action,
        "data-suggested": action === now.suggested,
        click: () => now.send(action),
      },
      suit && suitIcon(suit),
      el("span", {}, say(label)),
    );
  const declining = offered.filter(({ action }) => DECLINING.includes(action));
  const claims = offered.filter(({ action }) => action === "redeal");
  const accepting = offered.filter((choice) => ![...declining, ...claims].includes(choice));
  const toggleAlone = () => {
    change(now, { alone: !now.alone });
    if (now.alone) address(t("prompt.alone"));
    else ask(now.view);
  };
  const alone = { class: "toggle", "data-key": "alone", "aria-pressed": now.alone };
  const swaps = swapsOf(now.view);
  const startSwap = () => {
    change(now, { swapping: true, picked: swaps.length === 1 ? swaps[0].cards : [] });
    address(t("prompt.under"));
  };
  return [
    ...declining.map((choice) => choiceButton(choice, null)),
    ...accepting.map((choice) => choiceButton(choice, manySuits ? "call brief" : "call")),
    eitherWay && button({ ...alone, click: toggleAlone }, t("chip.alone")),
    swaps.length > 0 && button({ "data-key": "under", click: startSwap }, say(swaps[0].label)),
    ...claims.map((choice) => choiceButton(choice, null)),
  ];
}

/** @param {Turn} now */
function swapButtons(now) {
  const wanted = [...now.picked].sort().join();
  const swap = swapsOf(now.view).find(({ cards }) => cards.join() === wanted);
  const cancel = () => {
    change(now, { swapping: false, picked: [] });
    ask(now.view);
  };
  const confirm = { class: "call", "data-key": "swap", disabled: !swap };
  return [
    button({ "data-key": "under", click: cancel }, t("common.cancel")),
    button({ ...confirm, click: () => swap && now.send(swap.action) }, t("table.swap")),
  ];
}

/** @type {(element: HTMLElement, why: string) => void} */
function refuse(element, why) {
  address(why, "refusal");
  sound("refusal");
  animate(
    element,
    [0, -7, 6, -3, 0].map((x) => ({ translate: `${x}px 0` })),
  );
}

/** @param {HTMLElement} element */
function tap(element) {
  const held = turn?.view.hand.find(({ card }) => card === element.dataset.card);
  if (!turn || !held) {
    // While the player's own move is still being shown, an early tap needs no scolding.
    const shown = onScreen();
    if (shown && shown.turn !== shown.seat) refuse(element, t("error.not_your_turn"));
    else if (me()?.covered) refuse(element, t("error.bot_has_seat"));
    return;
  }
  const { card, action, why_not: whyNot } = held;
  const wasPicked = turn.picked.includes(card);
  if (turn.swapping) {
    if (element.dataset.state === "barred")
      return refuse(element, t("error.under_needs_low_cards"));
    const others = turn.picked.filter((other) => other !== card);
    return change(turn, { picked: wasPicked ? others : [...others, card] });
  }
  if (!action) return refuse(element, whyNot ? say(whyNot) : "");
  if (!settings.confirm || wasPicked) return turn.send(action);
  change(turn, { picked: [card] });
  address(t("prompt.confirm", { card }));
}

hand.addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest(/** @type {"div"} */ (".card[role]"));
  if (card) tap(card);
});
