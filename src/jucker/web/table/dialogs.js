// A look back: the last trick, and the score sheet.

import { cardPicture } from "../common/card.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { levelName, say, t } from "../common/text.js";
import { tallyLine } from "./result.js";
import { shortNames } from "./short-names.js";
import { sheetOf } from "./status.js";

/** @param {View} view */
export function openLastTrick({ last_trick: trick, seats, trump }) {
  const cards = trick?.plays.map((play) => {
    const won = play.seat === trick.winner;
    const note = won && el("small", {}, t("table.won_it"));
    const name = el("b", {}, shortNames(seats)[play.seat]);
    return el("li", { class: won ? "winner" : null }, name, cardPicture(play, trump), note);
  });
  const content = cards ? el("ol", { class: "last-trick" }, ...cards) : t("table.no_trick_yet");
  openDialog(t("table.last_trick"), content);
}

/** @param {View} view */
export function openSheet(view) {
  const { seats, bots } = view;
  const levels = bots.map(
    (bot, seat) => bot && el("li", {}, el("b", {}, say(seats[seat].name)), ` ${levelName(bot)}`),
  );
  const players = el("ul", { class: "levels" }, ...levels);
  const dialog = openDialog(t("table.sheet"), players, tallyLine(view), sheetOf(view));
  dialog.querySelector("tbody tr:last-child")?.scrollIntoView();
}
