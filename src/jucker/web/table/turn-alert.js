// Calls a player whose eyes are elsewhere: by the tab's title, and by a sound.

import { t } from "../common/text.js";
import { room } from "../friends/room.js";
import { sound } from "./sounds.js";

let soundedFor = 0;

/** @type {(update: Update, myTurn: boolean) => void} */
export function callPlayer({ view, version }, myTurn) {
  const title = `${t(`preset_short.${view.rules.preset}`)} · Jucker`;
  document.title = myTurn ? `● ${t("table.your_turn")} · ${title}` : title;
  // Against bots alone it is your turn every few seconds, and you are watching.
  if (!myTurn || soundedFor === version || room?.private) return;
  soundedFor = version;
  sound("turn");
}
