// The games that this browser played last.

import { pageAddress } from "../common/addresses.js";
import { el } from "../common/dom.js";
import { gameList, gameRow } from "../common/past-games.js";
import { t } from "../common/text.js";

/** @param {PastGame[]} games */
export function recentGames(games) {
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
