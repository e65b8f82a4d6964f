// The buttons beside the table, and what they open.

import { api, reporting, rulesAddress } from "../common/api.js";
import { cardPicture } from "../common/card.js";
import { openDialog } from "../common/dialog.js";
import { byId, el, fill, set } from "../common/dom.js";
import { icon, iconButton } from "../common/icons.js";
import { rulebook } from "../common/rulebook.js";
import { scoreSheet } from "../common/scores.js";
import { openSettings } from "../common/settings-dialog.js";
import { changeSetting, settingChanges, settings } from "../common/settings.js";
import { levelName, say, t } from "../common/text.js";
import { friendsButtons } from "../friends/buttons.js";
import { onScreen } from "./director.js";
import { tallyLine } from "./result.js";

/** @param {View} view */
function openLastTrick({ last_trick: trick, seats, trump }) {
  const cards = trick?.plays.map((play) => {
    const won = play.seat === trick.winner;
    const note = won && el("small", {}, t("table.won_it"));
    const name = el("b", {}, say(seats[play.seat].name));
    return el("li", { class: won ? "winner" : null }, name, cardPicture(play, trump), note);
  });
  const content = cards ? el("ol", { class: "last-trick" }, ...cards) : t("table.no_trick_yet");
  openDialog(t("table.last_trick"), content);
}

/** @param {View} view */
function openSheet(view) {
  const { sides, sheet, seats, bots } = view;
  const levels = bots.map(
    (bot, seat) => bot && el("li", {}, el("b", {}, say(seats[seat].name)), ` ${levelName(bot)}`),
  );
  const players = el("ul", { class: "levels" }, ...levels);
  const dialog = openDialog(t("table.sheet"), players, tallyLine(view), scoreSheet(sides, sheet));
  dialog.querySelector("tbody tr:last-child")?.scrollIntoView();
}

/** @param {View} view */
function openRules({ rules }) {
  const [problem, content] = [el("p", { class: "problem", role: "alert" }), el("div")];
  const printable = el("p", {}, el("a", { href: rulesAddress(rules) }, t("table.printable")));
  openDialog(t("book.title", { preset: rules.preset }), problem, content, printable);
  reporting(problem, async () => fill(content, rulebook(await api("rulebook", { rules }), "h3")));
}

function muteButton() {
  const mute = iconButton("sound", t("setting.sound"), () =>
    changeSetting("sound", !settings.sound),
  );
  const show = () =>
    fill(set(mute, { "aria-pressed": settings.sound }), icon(settings.sound ? "sound" : "muted"));
  settingChanges.addEventListener("change", show);
  return show();
}

/** @param {boolean} withFriends */
export function buildToolbar(withFriends) {
  /** @type {(open: (view: View) => void) => () => void} */
  const withView = (open) => () => {
    const view = onScreen();
    if (view) open(view);
  };
  byId("felt").addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".winnings")) withView(openLastTrick)();
  });
  const home = t("common.home");
  fill(
    set(byId("toolbar"), { "data-crowded": withFriends }),
    el("a", { class: "icon-button", href: "/", "aria-label": home, title: home }, icon("home")),
    el("h1", { id: "title" }, "Jucker"),
    iconButton("last_trick", t("table.last_trick"), withView(openLastTrick)),
    iconButton("sheet", t("table.sheet"), withView(openSheet)),
    iconButton("rules", t("common.rules"), withView(openRules)),
    ...(withFriends ? friendsButtons() : [muteButton()]),
    iconButton("settings", t("common.settings"), openSettings),
  );
}

/** @param {View} view */
export function showTitle({ rules, sheet, result }) {
  const name = t(`preset_short.${rules.preset}`);
  const deal = t("table.deal_number", { number: sheet.length + (result ? 0 : 1) });
  fill(byId("title"), el("span", {}, name), " ", el("small", {}, deal));
}
