// The first page: the Play button, the choice of game and bots, and the recent games.

import { lessonAddress, pageAddress, queueAddress, rulesAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { cardPicture } from "../common/card.js";
import { askForCode } from "../common/code-dialog.js";
import { button, byId, el, errorLine, fill } from "../common/dom.js";
import { field, selectControl } from "../common/form-fields.js";
import { pageLink, showHeader } from "../common/header.js";
import { ON_DEVICE } from "../common/host.js";
import { icon } from "../common/icons.js";
import { isLessonFinished } from "../common/lesson-progress.js";
import { gameList, gameRow } from "../common/past-games.js";
import { loadPresets } from "../common/presets.js";
import { hasAccount, loadProfile } from "../common/profile.js";
import { RulesForm, gameName } from "../common/rules-form.js";
import { standingTables } from "../common/standing-tables.js";
import { readStored, writeStored } from "../common/storage.js";
import { levelName, t } from "../common/text.js";
import { askForServer } from "./friends-server.js";
import { askForName, startGame } from "./start-game.js";

const RECENT_GAMES = 3;
/** @type {import("../common/header.js").Page[]} */
const TOOLS = [
  "daily",
  "events",
  "learn",
  "puzzles",
  "calculator",
  "review",
  "statistics",
  "scorekeeper",
];

const presetList = await loadPresets();
const form = new RulesForm(presetList, "new-game", showChoice);
const savedLevels = readStored("levels");
/** @type {(role: keyof PresetList["default_bots"]) => string} */
const savedLevel = (role) =>
  presetList.bots.includes(savedLevels[role]) ? savedLevels[role] : presetList.default_bots[role];
const levels = { partner: savedLevel("partner"), opponents: savedLevel("opponents") };

/** @param {keyof typeof levels} role */
function levelField(role) {
  const control = selectControl(
    role,
    presetList.bots,
    levels[role],
    (bot) => `${levelName(bot)}`,
    (bot) => {
      levels[role] = bot;
      writeStored("levels", levels);
    },
  );
  return field(control, t(`home.${role}`));
}

const partnerField = levelField("partner");
const chosen = el("span");
const rulesLink = el("a", {}, t("common.rules"));
const errorMessage = errorLine();
const [recent, standing] = [el("div"), el("div")];

function showChoice() {
  const { rules } = form;
  fill(chosen, gameName(presetList, rules));
  rulesLink.href = rulesAddress(rules);
  partnerField.hidden = !presetList.presets[rules.preset].partnerships;
}

/** @param {SubmitEvent} event */
async function play(event) {
  event.preventDefault();
  await showingErrors(errorMessage, () => startGame({ rules: form.rules, ...levels }));
  if (errorMessage.textContent) errorMessage.scrollIntoView({ block: "center" });
}

const enterCode = () => (ON_DEVICE ? askForServer("code") : askForCode("table"));

function findGame() {
  if (ON_DEVICE) return askForServer("strangers");
  if (gameForm.reportValidity()) location.assign(queueAddress(form.rules));
}

function playWithFriends() {
  if (ON_DEVICE) return askForServer("friends");
  // Every bot starts at one level, so that no side is favoured.
  const request = { rules: form.rules, partner: levels.opponents, opponents: levels.opponents };
  if (gameForm.reportValidity()) askForName(request);
}

const fan = ["QH", "KH", "AH", "JD", "JH"].map((card, index) => {
  const picture = cardPicture({ card }, null);
  picture.style.setProperty("--place", String(index - 2));
  return picture;
});

const firstLesson = el(
  "a",
  { class: "wide-link", href: lessonAddress("first") },
  icon("learn"),
  el("span", {}, el("b", {}, t("home.new_here")), t("home.new_here_line")),
  icon("next"),
);

const offlineApp = el(
  "a",
  { id: "offline-app", class: "wide-link", href: pageAddress("app/") },
  icon("download"),
  el("span", {}, el("b", {}, t("offline.get")), t("offline.get_line")),
  icon("next"),
);

const hero = el(
  "div",
  { class: "hero" },
  el("div", { class: "fan", "aria-hidden": true }, ...fan),
  el("h1", {}, t("home.title")),
  el("p", { class: "tagline" }, t("home.tagline")),
  el("button", { id: "play", class: "primary large" }, t("home.play")),
  el(
    "p",
    { class: "chosen" },
    chosen,
    el("span", { class: "stacked-only" }, " · ", el("a", { href: "#choices" }, t("home.change"))),
  ),
  el(
    "div",
    { class: "with-friends" },
    button({ id: "friends", click: playWithFriends }, icon("people"), t("friends.play")),
    button({ id: "enter-code", click: enterCode }, t("friends.have_code")),
    button({ id: "strangers", click: findGame }, t("club.find")),
  ),
  errorMessage,
  standing,
  firstLesson,
  presetList.offline_app && offlineApp,
  recent,
  el("nav", { class: "tools", "aria-label": t("home.more") }, ...TOOLS.map(pageLink)),
);

const choices = el(
  "section",
  { id: "choices", class: "paper" },
  el("header", {}, el("h2", {}, t("home.your_game")), rulesLink),
  form.element,
  partnerField,
  levelField("opponents"),
  el(
    "div",
    { class: "actions stacked-only" },
    el("button", { class: "primary" }, t("home.play")),
    button({ click: playWithFriends }, t("friends.play")),
  ),
);

/** @param {PastGame[]} games */
function recentGames(games) {
  if (!games.length) return null;
  return el(
    "section",
    { class: "paper recent" },
    el(
      "header",
      {},
      el("h2", {}, t("home.recent")),
      el("a", { href: pageAddress("games") }, t("home.all")),
    ),
    gameList(games.map((game) => gameRow(game))),
  );
}

async function showProgress() {
  firstLesson.hidden = isLessonFinished("first");
  await showingErrors(errorMessage, async () => {
    /** @type {{games: PastGame[], more: boolean}} */
    const { games, more } = await api(`games?limit=${RECENT_GAMES}`);
    fill(recent, recentGames(games));
    firstLesson.hidden ||= more;
    if (!ON_DEVICE && games.length) fill(standing, await standingTables());
    if (hasAccount()) await loadProfile();
  });
}

const gameForm = el("form", { submit: play }, hero, choices);

showHeader(t("home.title"));
showChoice();
fill(byId("main"), gameForm);
// The Back button can restore this page as it was before a game or a lesson.
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());
// The offline app sends people here with their wish.
if (location.hash === "#friends") playWithFriends();
if (location.hash === "#strangers") location.replace(pageAddress("lobby"));
if (location.hash === "#code") enterCode();
await showProgress();
