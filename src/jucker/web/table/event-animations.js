// Plays the server's events one after another, at a pace that can be followed.

import { byId } from "../common/dom.js";
import { say, shortNames } from "../common/text.js";
import { caption, log, logPlay } from "./caption-and-log.js";
import {
  faceDown,
  gatherPack,
  layOut,
  move,
  pile,
  setKittyAside,
  sortHand,
  sweep,
} from "./card-piles.js";
import { animate, pause } from "./card-sliding.js";
import { showStatus } from "./scoreboard.js";
import { buildSeats, showSeats } from "./seats.js";
import { sound } from "./sounds.js";

const THINKING_MS = 520;
const PACK_CARDS_DRAWN = 4;

/** What is on screen, which trails the server while events play. @type {View | null} */
let shown = null;

export const onScreen = () => shown;

/** @param {View} view */
function display(view) {
  shown = view;
  showSeats(view);
  showStatus(view);
}

/**
 * The table before a deal's cards are out.
 * @type {(view: View, dealer: number | null) => View}
 */
const beforeDeal = (view, dealer) => ({
  ...view,
  dealer,
  turn: null,
  trump: null,
  upcard: null,
  bid_box: null,
});

/** @type {(view: View, seat: number, change: Partial<Seat>) => View} */
const withSeat = (view, seat, change) => ({
  ...view,
  seats: view.seats.map((old, index) => (index === seat ? { ...old, ...change } : old)),
});

/** @type {(seat: Seat) => Seat} */
const atRest = (seat) => ({ ...seat, said: null });

/** @type {(name: string) => boolean} */
const isTrick = (name) => name.startsWith("trick:");

/** @type {(seat: number, milliseconds: number) => Promise<void>} */
async function spotlight(seat, milliseconds) {
  pile(`trick:${seat}`).classList.add("winner");
  await pause(milliseconds);
  pile(`trick:${seat}`).classList.remove("winner");
}

/**
 * @param {TableEvent} event
 * @param {View} now what is on screen
 * @param {View} next what the step leads to
 */
async function perform(event, now, next) {
  switch (event.kind) {
    case "draw":
      display({ ...beforeDeal(next, null), seats: next.seats.map(atRest) });
      gatherPack(PACK_CARDS_DRAWN + event.cards.length);
      await pause(450);
      for (const [seat, card] of event.cards) {
        move("kitty", `trick:${seat}`, [{ card }]);
        sound("card");
        await pause(200);
      }
      setKittyAside(true);
      return pause(700);
    case "dealer":
      display({ ...now, dealer: event.seat });
      return spotlight(event.seat, 1200);
    case "deal":
      display(beforeDeal(next, event.seat));
      gatherPack(
        event.packets.reduce((sum, [, size]) => sum + size, Math.min(next.kitty, PACK_CARDS_DRAWN)),
      );
      sound("sweep");
      await pause(550);
      for (const [seat, size] of event.packets) {
        move("kitty", `hand:${seat}`, faceDown(size));
        sound("card");
        await pause(210);
      }
      return pause(150);
    case "upcard":
      move("kitty", "upcard", [{ card: event.card }]);
      layOut({ ...next, phase: "order", upcard: event.card, trump: null });
      sound("card");
      return pause(800);
    case "say":
      display(
        withSeat({ ...now, bid_box: next.bid_box }, event.seat, {
          said: event.bubble,
          alone: next.seats[event.seat].alone,
        }),
      );
      return pause(550);
    case "trump":
      display({ ...now, trump: event.suit, maker: event.maker, bid: next.bid });
      animate(byId("trump"), [{ scale: 1.3 }, { scale: 1 }], 700);
      sortHand(next);
      sound("trump");
      return pause(event.text ? 1700 : 600);
    case "sit_out":
      display(withSeat(now, event.seat, { out: true }));
      return pause(event.text ? 900 : 300);
    case "turn_down":
      move("upcard", "kitty", faceDown(1));
      return pause(event.text ? 1000 : 350);
    case "move":
      return moveCards(event, now, next);
    case "trick":
      display({ ...now, turn: null, last_trick: next.last_trick });
      await spotlight(event.seat, 1150);
      sweep(isTrick, `won:${event.seat}`);
      sound("sweep");
      return pause(400);
  }
}

/** @type {(event: TableEvent & {kind: "move"}, now: View, next: View) => Promise<unknown>} */
function moveCards({ source, target, cards, bower }, now, next) {
  if (isTrick(target)) {
    display({ ...now, seats: now.seats.map(atRest) });
  }
  const faces = cards.map((card) => ({ card, bower }));
  move(source, target, faces, now.trump);
  if (target === `hand:${next.seat}`) sortHand(next);
  sound("card");
  return pause(isTrick(target) ? 300 : 800);
}

/** @type {(text: string, event: TableEvent, view: View) => void} */
function tell(text, event, { seats }) {
  if (event.kind === "move" && isTrick(event.target)) {
    // Cards played speak for themselves, and a caption for each would only flicker.
    const seat = Number(event.target.split(":")[1]);
    return logPlay(text, shortNames(seats)[seat], event.cards[0] ?? "");
  }
  log(event.kind, text);
  caption(text);
}

/**
 * Shows a step's events, and then its view.
 * @param {Update} update
 */
export async function present({ type, events, view }) {
  if (!shown || shown.seat !== view.seat) {
    buildSeats(view);
    display(beforeDeal(view, null));
  } else if (type === "step" && shown.turn !== null && shown.bots[shown.turn]) {
    await pause(THINKING_MS);
  }
  for (const event of events) {
    if (event.text) tell(say(event.text), event, view);
    await perform(event, /** @type {View} */ (shown), view);
  }
  layOut(view);
  display(view);
  caption(view.prompt ? say(view.prompt) : "");
}

/** Draws what is on screen again, after a setting or the room has changed. */
export function refresh() {
  if (shown) display(shown);
}
