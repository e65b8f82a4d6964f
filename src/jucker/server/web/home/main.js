// The first page: one click to a game, with the choices below it.

import { api, reporting, rulesAddress, startGame } from "../common/api.js";
import { cardPicture } from "../common/card.js";
import { button, byId, el, fill } from "../common/dom.js";
import { field, selectControl } from "../common/fields.js";
import { icon } from "../common/icons.js";
import { RulesForm } from "../common/rules-form.js";
import { showHeader } from "../common/site.js";
import { recall, remember } from "../common/storage.js";
import { levelName, t } from "../common/text.js";
import { coachLinks } from "./coach.js";
import { askForCode, askForName } from "./friends.js";
import { recentGames } from "./recent.js";

/** @type {Catalog} */
const catalog = await api("presets");
const form = new RulesForm(catalog, "new-game", showChoice);
const savedLevels = recall("levels");
/** @type {(role: keyof Catalog["default_bots"]) => string} */
const savedLevel = (role) =>
  catalog.bots.includes(savedLevels[role]) ? savedLevels[role] : catalog.default_bots[role];
const levels = { partner: savedLevel("partner"), opponents: savedLevel("opponents") };

/** @param {keyof typeof levels} role */
function levelField(role) {
  const control = selectControl(
    role,
    catalog.bots,
    levels[role],
    (bot) => `${levelName(bot)}`,
    (bot) => {
      levels[role] = bot;
      remember("levels", levels);
    },
  );
  return field(control, t(`home.${role}`));
}

const partnerField = levelField("partner");
const chosen = el("p", { class: "chosen" });
const rulesLink = el("a", {}, t("home.read_rules"));
const problem = el("p", { class: "problem", role: "alert" });
const recent = el("div");

function showChoice() {
  const { rules } = form;
  const count = Object.keys(rules).length - 1;
  const name = t(`preset.${rules.preset}`);
  fill(
    chosen,
    count ? t("home.with_house_rules", { name, count }) : name,
    " · ",
    el("a", { href: "#choices" }, t("home.change")),
  );
  rulesLink.href = rulesAddress(rules);
  partnerField.hidden = !catalog.presets[rules.preset].partnerships;
}

/** @param {SubmitEvent} event */
async function play(event) {
  event.preventDefault();
  await reporting(problem, () => startGame({ rules: form.rules, ...levels }));
  if (problem.textContent) problem.scrollIntoView({ block: "center" });
}

/** @param {MouseEvent & {currentTarget: HTMLButtonElement}} event */
function invite({ currentTarget }) {
  // Every bot starts at one level, so that no side is favoured.
  const wish = { rules: form.rules, partner: levels.opponents, opponents: levels.opponents };
  if (currentTarget.form?.reportValidity()) askForName(wish);
}

const fan = ["QH", "KH", "AH", "JD", "JH"].map((card, index) => {
  const picture = cardPicture({ card }, null);
  picture.style.setProperty("--place", String(index - 2));
  return picture;
});

showHeader(t("home.title"));
showChoice();
fill(
  byId("main"),
  el(
    "form",
    { submit: play },
    el(
      "div",
      { class: "hero" },
      el("div", { class: "fan", "aria-hidden": true }, ...fan),
      el("h1", {}, t("home.title")),
      el("p", { class: "tagline" }, t("home.tagline")),
      el("button", { id: "play", class: "primary large" }, t("home.play")),
      chosen,
      el(
        "div",
        { class: "actions with-friends" },
        button({ id: "friends", click: invite }, icon("people"), t("friends.play")),
        button({ id: "enter-code", click: askForCode }, t("friends.have_code")),
      ),
      problem,
      recent,
      coachLinks(),
    ),
    el(
      "section",
      { id: "choices", class: "paper" },
      el("h2", {}, t("home.your_game")),
      form.element,
      partnerField,
      levelField("opponents"),
      el(
        "div",
        { class: "actions" },
        el("button", { class: "primary" }, t("home.start")),
        button({ click: invite }, t("friends.play")),
        rulesLink,
      ),
    ),
  ),
);

const showRecent = () =>
  reporting(problem, async () => fill(recent, recentGames((await api("games?limit=5")).games)));
// The Back button can restore this page as it was before a game.
addEventListener("pageshow", (event) => event.persisted && showRecent());
await showRecent();
