// Alerts the player that it is their turn, in the tab's title, with a frame and with a chime.

import { byId, set } from "../common/dom.js";
import { t } from "../common/text.js";
import { room } from "../friends/room.js";
import { playSound } from "./sounds.js";

let chimedVersion = 0;

/** @type {(update: Update, myTurn: boolean) => void} */
export function updateTurnAlert({ view, version }, myTurn) {
  const title = `${t(`preset_short.${view.rules.preset}`)} · Jucker`;
  document.title = myTurn ? `● ${t("table.your_turn")} · ${title}` : title;
  // A game against bots gets neither, since the player's turn comes every few seconds.
  const alerting = myTurn && !room?.private;
  // An iPhone's silent switch mutes the chime, and its browser shows no title.
  set(byId("game"), { "data-my-turn": alerting });
  if (!alerting || chimedVersion === version) return;
  chimedVersion = version;
  playSound("turn");
}
