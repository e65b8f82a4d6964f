// Alerts the player that it is their turn, in the tab's title and with a chime.

import { t } from "../common/text.js";
import { room } from "../friends/room.js";
import { playSound } from "./sounds.js";

let chimedVersion = 0;

/** @type {(update: Update, myTurn: boolean) => void} */
export function updateTurnAlert({ view, version }, myTurn) {
  const title = `${t(`preset_short.${view.rules.preset}`)} · Jucker`;
  document.title = myTurn ? `● ${t("table.your_turn")} · ${title}` : title;
  // A game against bots gets no chime, since the player's turn comes every few seconds.
  if (!myTurn || chimedVersion === version || room?.private) return;
  chimedVersion = version;
  playSound("turn");
}
