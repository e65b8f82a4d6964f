// The games that this browser played last.

import { el } from "../common/dom.js";
import { headingOf, standingOf, stateOf } from "../common/past-games.js";
import { t } from "../common/text.js";

/** @param {PastGame} game */
function row(game) {
  const state = stateOf(game);
  return el(
    "li",
    {},
    el(
      "a",
      // A finished game's table may have gone on to a rematch.
      { href: state === "continue" ? `/table/${game.table}` : "/games", class: state },
      el("b", {}, headingOf(game, { day: "numeric", month: "short" })),
      el("span", {}, standingOf(game)),
      el("em", {}, t(`home.${state}`)),
    ),
  );
}

/** @param {PastGame[]} games */
export function recentGames(games) {
  if (!games.length) return null;
  return el(
    "section",
    { class: "recent" },
    el("h2", {}, t("home.recent")),
    el("ul", {}, ...games.map(row)),
    el("p", {}, el("a", { href: "/games" }, t("games.all"))),
  );
}
