// The lobby: finding a game with strangers, the open tables, and the leaderboard.

import { avatar } from "../art/avatars.js";
import { pageAddress, tableAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { button, byId, el, errorLine, fill, redraw, set } from "../common/dom.js";
import { nameField } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { loadPresets } from "../common/presets.js";
import { loadProfile } from "../common/profile.js";
import { ratingLine } from "../common/rating-line.js";
import { requestId } from "../common/request-id.js";
import { listRow } from "../common/rows.js";
import { RulesForm, gameName } from "../common/rules-form.js";
import { standingTables } from "../common/standing-tables.js";
import { formatList, formatNumber, t } from "../common/text.js";
import { queue } from "./queue.js";

/** @typedef {{table: string, title: string | null, rules: Rules, players: (string | null)[], free: number, score: number[] | null, rated: boolean}} ListedTable */

const REFRESH_MS = 4000;

const presetList = await loadPresets();
const form = new RulesForm(presetList, "lobby-game", showChoice);
const [name, chosen, errorMessage] = [nameField("own-name"), el("summary"), errorLine()];
const nameRow = el(
  "div",
  { class: "field wide" },
  name.label,
  set(name.input, { placeholder: t("club.guest") }),
);
const withPartner = button(
  { id: "with-partner", click: () => find(form.rules, requestId()) },
  t("club.with_partner"),
);
const [live, own, standing, leaders] = [
  el("div", { class: "stack" }),
  el("div"),
  el("div"),
  el("div"),
];
let drawn = "";

function showChoice() {
  fill(chosen, `${t("common.rules")}: ${gameName(presetList, form.rules)}`);
  withPartner.hidden = !presetList.presets[form.preset].partnerships;
}

/** @type {(rules: Rules, party?: string) => void} */
function find(rules, party) {
  if (name.input.value.trim()) name.read();
  queue(presetList, rules, party);
}

/** @type {(title: string, rows: HTMLElement[], empty?: string) => HTMLElement | false} */
const listing = (title, rows, empty) =>
  !!(rows.length || empty) &&
  el(
    "section",
    { class: "paper" },
    el("h2", {}, title),
    rows.length ? el("ul", { class: "rows" }, ...rows) : el("p", { class: "help" }, empty),
  );

/** @param {ListedTable} table */
function tableRow({ table, title, rules, players, free, score, rated }) {
  const facts = [
    gameName(presetList, rules),
    score ? score.map(formatNumber).join("–") : t("games.not_started"),
    free > 0 && t("club.free_seats", { count: free }),
    rated && t("club.rated"),
  ];
  const names = formatList(players.flatMap((one) => one ?? []));
  const link = { href: tableAddress(table), "data-key": table };
  return listRow(link, title ? `${title}: ${names}` : names, facts);
}

/** @param {{rules: Rules, count: number}} wish */
function waitingRow({ rules, count }) {
  const waiting = t("club.waiting_count", { count });
  return listRow({ click: () => find(rules) }, gameName(presetList, rules), [waiting]);
}

async function refresh() {
  const lobby = await api("lobby");
  // Redraw only on a change, because a link that is replaced during a tap misses the tap.
  if (drawn === JSON.stringify(lobby)) return;
  drawn = JSON.stringify(lobby);
  const back = lobby.playing_at && {
    id: "back",
    class: "button primary",
    href: tableAddress(lobby.playing_at),
  };
  redraw(
    live,
    back && el("a", back, t("table.come_back")),
    listing(t("club.waiting"), lobby.waiting.map(waitingRow)),
    listing(t("club.open_tables"), lobby.open.map(tableRow), t("club.no_open_tables")),
    listing(t("club.to_watch"), lobby.watch.map(tableRow)),
  );
}

async function showRatings() {
  const [summary, { players }] = [await loadProfile(), await api("leaderboard")];
  nameRow.hidden = !!summary.account;
  if (summary.account) name.input.value = summary.account.name;
  const link = el(
    "a",
    { href: pageAddress("account") },
    summary.account?.name ?? t("club.keep_name"),
  );
  fill(own, el("p", { class: "help" }, link, " · ", ratingLine(summary)));
  /** @type {(player: {name: string, face: string, rating: number, games: number, you: boolean}, index: number) => HTMLElement} */
  const row = ({ name, face, rating, games, you }, index) =>
    el(
      "tr",
      { "data-mine": you },
      el("td", {}, String(index + 1)),
      el("th", { scope: "row" }, el("div", { class: "leader" }, avatar(face), name)),
      el("td", {}, String(rating)),
      el("td", {}, String(games)),
    );
  const headings = ["column_short.rank", "column.name", "club.rating", "club.games"].map(
    (key, at) => el("th", { scope: "col", class: at === 1 && "name" }, t(key)),
  );
  fill(
    leaders,
    el(
      "section",
      { class: "paper" },
      el("h2", {}, t("club.leaderboard")),
      players.length > 0 &&
        el(
          "table",
          { class: "figures" },
          el("thead", {}, el("tr", {}, ...headings)),
          el("tbody", {}, ...players.map(row)),
        ),
      el(
        "p",
        { class: "help" },
        t("club.leaderboard_help", { count: summary.rating.provisional_games }),
      ),
    ),
  );
  fill(standing, await standingTables());
}

function followHash() {
  const wish = new URLSearchParams(location.hash.slice(1));
  if (!wish.has("find")) return;
  showingErrors(errorMessage, async () => {
    let rules;
    try {
      rules = JSON.parse(wish.get("find") ?? "");
      gameName(presetList, rules);
    } catch {
      throw new Error(t("club.cut_link"));
    }
    queue(presetList, rules, wish.get("party"));
  });
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  find(form.rules);
}

const liveError = errorLine();
const finder = el(
  "form",
  { class: "paper", submit },
  el("p", {}, t("club.intro")),
  nameRow,
  el("details", { class: "rules-choice" }, chosen, form.element),
  el(
    "div",
    { class: "actions" },
    el("button", { id: "find", class: "primary" }, t("club.find_now")),
    withPartner,
  ),
  own,
);

showHeader(t("menu_page.lobby"));
showChoice();
fill(
  byId("main"),
  el("h1", {}, t("menu_page.lobby")),
  errorMessage,
  el("div", { class: "stack" }, finder, liveError, live, standing, leaders),
);
addEventListener("hashchange", followHash);
followHash();
setInterval(() => document.hidden || showingErrors(liveError, refresh), REFRESH_MS);
await showingErrors(liveError, () => Promise.all([refresh(), showRatings()]));
