// Every game that this browser has played, newest first.

import { api, recordAddress, reporting, reviewAddress } from "../common/api.js";
import { button, byId, el, fill, set } from "../common/dom.js";
import { headingOf, standingOf, stateOf } from "../common/past-games.js";
import { showHeader } from "../common/site.js";
import { t } from "../common/text.js";

const PAGE = 30;
const list = el("ul", { class: "games" });
const problem = el("p", { class: "problem", role: "alert" });
const note = el("p", { class: "help" });
const more = button({ hidden: true, click: showMore }, t("games.more"));
let skip = 0;

/** @param {PastGame} game */
function row(game) {
  const state = stateOf(game);
  const finished = state !== "continue";
  const record = { href: recordAddress(game.table, game.game), download: true };
  return el(
    "li",
    {},
    el("b", {}, headingOf(game, { dateStyle: "medium", timeStyle: "short" })),
    finished && el("em", { class: state }, t(`home.${state}`)),
    el("span", {}, standingOf(game)),
    el(
      "div",
      {},
      el("a", { href: `/table/${game.table}` }, t(finished ? "games.open" : "home.continue")),
      game.started && el("a", { href: reviewAddress(game.table, game.game) }, t("coach.review")),
      game.started && el("a", record, t("table.download")),
    ),
  );
}

async function showMore() {
  more.disabled = true;
  await reporting(problem, async () => {
    const page = await api(`games?limit=${PAGE}&skip=${skip}`);
    skip += PAGE;
    list.append(...page.games.map(row));
    more.hidden = !page.more;
    fill(note, t(list.children.length ? "games.kept" : "games.none"));
  });
  more.disabled = false;
}

showHeader(t("home.recent"));
fill(
  set(byId("main"), { class: "paper" }),
  el("h1", {}, t("home.recent")),
  note,
  list,
  problem,
  more,
);
await showMore();
